package dev.chromecdp.core;

import static dev.chromecdp.core.Masking.MARK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.net.URLEncoder;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

/** Secrets last as long as the process, so these are unlike anything in another test. */
class MaskingTest {
  private static String escaped(String text, int how) {
    return switch (how) {
      case 0 -> URLEncoder.encode(text, UTF_8);
      case 1 -> Json.write(text).replaceAll("^\"|\"$", "");
      default -> text.replace("&", "&amp;").replace("<", "&lt;").replace("'", "&#x27;");
    };
  }

  @Property(tries = 150, seed = "1")
  void findsASecretUnderAnyEscapes(
      @ForAll
          @StringLength(max = 10)
          @Chars({'a', ' ', '"', '&', '<', '\'', 'é', '/', '=', '+', '\n'})
          String middle,
      @ForAll @Size(max = 3) List<@IntRange(max = 2) Integer> layers) {
    String written = "Zq7x" + middle + "x7qZ";
    Masking.add(written);
    for (int how : layers) {
      written = escaped(written, how);
    }
    assertEquals("a=" + MARK + "&b", Masking.text("a=" + written + "&b"));
  }

  @Test
  void findsOneThatLooksEscapedItself() {
    Masking.add("Wv%41\"k&amp;😀");
    for (int how = 0; how < 3; how++) {
      assertEquals(MARK, Masking.text(escaped("Wv%41\"k&amp;😀", how)));
    }
  }

  @Test
  void findsOneThatAnotherCharacterSetHasGarbled() {
    Masking.add("Blåbær-Hk2");
    for (String garbled : List.of("Bl\uFFFDb\uFFFDr-Hk2", "Bl%E5b%E6r-Hk2", "BlÃ¥bÃ¦r-Hk2")) {
      assertEquals(MARK, Masking.text(garbled));
    }
  }

  @Test
  void leavesNoPartAtACut() {
    String secret = "Jy8-long/enough&to-cut";
    Masking.add(secret);
    for (int most = 4; most < secret.length() + 3; most++) {
      assertEquals("is …", Text.cut("is " + secret + " and more", most));
      assertEquals("is ", Text.cutBytes("is " + escaped(secret, 0), most));
    }
    assertEquals("is " + MARK + "…", Masking.text("is Jy8-lo…"));
    assertEquals("is " + MARK + "…", Masking.text("is Jy8-long%2…"));
    assertEquals("is…" + MARK + ".", Masking.text("is…to-cut."));
    assertEquals("?token=<redacted>", Redaction.url("?token=" + secret));
  }

  @Test
  void keepsJsonValidAndOtherNumbersWhole() {
    Masking.add("482913");
    String others = "\"ts\": 1748291300, \"ratio\": 0.482913, \"id\": \"94829131\"";
    assertEquals(
        "{%s,\n \"n\": \"%s\", \"say\": \"code %2$s.\"}\n[\"%2$s\"]".formatted(others, MARK),
        Masking.document(
            "{%s,\n \"n\": 482913, \"say\": \"code 482 913.\"}\n[\"482913\"]".formatted(others)));
  }

  @Test
  void aShortSecretIsOnlyAWordOfItsOwn() {
    assertFalse(Masking.add("7 "));
    Masking.add("8642");
    assertEquals("e8642 18642 86 42 pin=" + MARK, Masking.text("e8642 18642 86 42 pin=8642"));
    assertEquals("{\"count\":8642}", Masking.document("{\"count\":8642}"));
  }

  @Test
  void leavesFieldNamesAndPicturesAlone() {
    Masking.add("quokka");
    assertEquals("{\"quokka\":\"" + MARK + "\"}", Masking.document("{\"quokka\":\"quokka\"}"));
    byte[] binary = "\0quokka".getBytes(UTF_8);
    assertArrayEquals(binary, Masking.content(binary));
    String picture = "<img src='data:image/png;base64,%squokka'>".formatted("A".repeat(300));
    assertEquals(picture + MARK, Masking.text(picture + "quokka"));
  }
}
