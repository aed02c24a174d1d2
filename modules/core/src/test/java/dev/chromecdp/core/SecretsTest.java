package dev.chromecdp.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"user\": \"kept\", \"password\" : \"§\", \"code\": 404, \"has_token\": true}",
        "{\"a\":\"{\\\"api_key\\\":\\\"§\\\"}\",\"url\":\"http://a.test:1\",\"to\":\"a@b\"}",
        "{\"a\":\"{\\u0022token\\u0022:\\u0022§\\u0022}\"}",
        "[{\"name\":\"password\",\"value\":\"§\"},{\"name\":\"city\",\"value\":\"kept\"}]",
        "user=kept&user%5Bpassword%5D=§&code=§&zipcode=1",
        "--b\r\nContent-Disposition: form-data; name=\"password\"\r\n\r\n§\r\n--b--",
        "<login><user>kept</user><w:Password>§</w:Password></login>",
        "<input value=\"§\" type=hidden><input name=q value=\"kept\"><code>kept</code>",
        "a 5\" nail, {token: '§', n: 1} at https://me:§@a.test/?sig=§ and after",
        "Authorization: §\nAccept: kept",
        "sent Bearer § to https://token.test:8443/kept"
      })
  void withholdsTheSecretAndKeepsTheRestAsItWas(String text) {
    assertEquals(text.replace("§", Redaction.MARK), Redaction.text(text.replace("§", "dummy-1")));
  }

  @Test
  void judgesHeadersAndKeysByName() {
    for (String name :
        List.of("Cookie", "set-cookie", "X-Api-Key", "Proxy-Authorization", "X-Auth")) {
      assertEquals(Redaction.MARK, Redaction.header(name, "dummy"));
    }
    assertEquals("/cb?code=<redacted>&a=1", Redaction.header("Location", "/cb?code=dummy&a=1"));
    assertEquals(Redaction.MARK, Redaction.value("sb-auth-token", "dummy"));
    assertEquals("dark", Redaction.value("theme", "dark"));
  }

  @Property(seed = "5", tries = 300)
  void aSecretIsWithheldHoweverItIsWrappedAndWhereverTheTextIsCut(
      @ForAll("noise") String noise,
      @ForAll @Size(max = 4) List<@IntRange(max = 2) Integer> wrappers,
      @ForAll @IntRange(max = 2) int shape,
      @ForAll @IntRange(max = 100) int percent) {
    String secret = "ZZ" + noise + "ZZ";
    Object value = List.of(secret, List.of(secret, 1), Json.object("v", secret)).get(shape);
    String text = Json.write(Json.object("a", noise, "client_secret", value, "b", "kept"));
    assertEquals("kept", Json.parse(Redaction.text(text)).path("b").asString());
    for (int wrapper : wrappers) {
      text =
          switch (wrapper) {
            case 0 -> Json.write(Json.object("inner", text));
            case 1 -> "n=1&data=" + URLEncoder.encode(text, UTF_8);
            default -> "it said " + text;
          };
    }
    assertTrue(Redaction.text(text).contains("kept"));
    assertFalse(Redaction.text(text).contains("Z"));
    assertFalse(Redaction.text(text.substring(0, text.length() * percent / 100)).contains("Z"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a",
        "\\",
        "%25",
        "\"token\":[",
        "value='\\",
        "name=",
        "://a:",
        "eyJ",
        "a ",
        " ",
        "; name=key"
      })
  void takesLinearTime(String piece) {
    assertTimeoutPreemptively(Duration.ofSeconds(10), () -> Redaction.text(piece.repeat(100_000)));
  }

  @Provide
  Arbitrary<String> noise() {
    return Arbitraries.strings().withChars("ab\"'\\{}[]&=:,% \n<>").ofMaxLength(12);
  }
}
