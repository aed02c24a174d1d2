package dev.chromecdp.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RedactionTest {
  @ParameterizedTest
  @CsvSource({
    "https://a.test/?q=tea&access_token=dummy, https://a.test/?q=tea&access_token=<redacted>",
    "https://a.test/#id_token=dummy&state=1, https://a.test/#id_token=<redacted>&state=1",
    "https://a.test/?X-Amz-Signature=dummy, https://a.test/?X-Amz-Signature=<redacted>",
    "https://a.test/?next=%2Fcb%3Fcode%3Ddummy, https://a.test/?next=<redacted>",
    "https://me:dummy@a.test/, https://me:<redacted>@a.test/",
    "https://a.test/a@b?keyword=x&zipcode=1, https://a.test/a@b?keyword=x&zipcode=1"
  })
  void withholdsCredentialsAndNothingElse(String url, String shown) {
    assertEquals(shown, Redaction.url(url));
  }

  @Property(seed = "5")
  void aSecretIsWithheldWhateverStandsAroundIt(
      @ForAll("noise") String before, @ForAll("noise") String after) {
    assertFalse(
        Redaction.url("https://a.test/" + before + "&api_key=dummy&" + after).contains("dummy"));
  }

  @Provide
  Arbitrary<String> noise() {
    return Arbitraries.strings().withChars("ab?&#=;%3$\\/@:").ofMaxLength(20);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<a href=\"/in?a=1&amp;token=@@&amp;b=2#top\">https://a.test/?key=@@</a>",
        "<a href=\"?q=O'Brien and co&amp;sig=@@\"><img srcset=\"a.png?sig=@@ 1x, b.png?sig=@@"
            + " 2x\">",
        "<p data-x=\"{&quot;u&quot;:&quot;https://ann:@@@a.test/&quot;}\">",
        "<script>go('/in?a=1\\u0026token=@@\\u0026b=$1');x=a?key=1:2;code=3</script>",
        "<img src=\"data:image/png;base64,AAjwtA/A==\">"
      })
  void withholdsCredentialsInTheAddressesOfMarkup(String markup) {
    assertEquals(
        markup.replace("@@", "GONE"), Redaction.urlsIn(markup.replace("@@", "dummy"), "GONE"));
  }
}
