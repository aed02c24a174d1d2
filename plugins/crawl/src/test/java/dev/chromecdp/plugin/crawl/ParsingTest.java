package dev.chromecdp.plugin.crawl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class ParsingTest {
  @Property(seed = "1")
  void aPriceIsReadAsItWasWritten(
      @ForAll @LongRange(max = 99_999_999_999L) long cents, @ForAll boolean german) {
    BigDecimal price = BigDecimal.valueOf(cents, 2);
    for (Locale locale : List.of(Locale.US, Locale.GERMANY, Locale.FRANCE)) {
      String text = NumberFormat.getCurrencyInstance(locale).format(price);
      assertEquals(0, Numbers.first(text, german ? ',' : '.').orElseThrow().compareTo(price), text);
    }
  }

  @Property(seed = "2")
  void noTextUpsetsAParser(
      @ForAll
          @Chars({'1', '0', '.', ',', '-', ' ', 'k', '%', '/', '#', '?', '=', '&', 'é'})
          @StringLength(max = 14)
          String text) {
    var _ = Numbers.first(text, '.');
    String url = Urls.page("http://a.test/" + text).orElseThrow();
    assertTrue(Urls.key(url).startsWith("http://a.test/"));
    assertFalse(Risk.inAddress(url));
  }

  @Test
  void spellingsOfOneAddressHaveOneKey() {
    assertEquals(
        Urls.key("http://a.test/~b?x=1&y=2"),
        Urls.key("HTTP://A.test:80/c/../%7Eb?y=2&utm_source=z&x=1"));
    assertNotEquals(Urls.key("http://a.test/#/one"), Urls.key("http://a.test/#/two"));
  }

  @Test
  void actsAreToldFromPagesAboutThem() {
    for (String path :
        List.of(
            "logout",
            "users/sign_out",
            "Account/LogOff",
            "wp-login.php?action=logout",
            "posts/1/delete",
            "deleteUser.php?id=1")) {
      assertTrue(Risk.inAddress("http://a.test/" + path), path);
    }
    for (String path :
        List.of("docs/how-to-delete-a-file", "blog/outdoors", "catalog-outlet", "deleted")) {
      assertFalse(Risk.inAddress("http://a.test/" + path), path);
    }
  }
}
