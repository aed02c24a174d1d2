package dev.chromecdp.plugin.form.totp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import java.time.Instant;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.apache.commons.codec.binary.Base32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeedTest {
  private static final String SECRET = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ";

  /** Appendix B of RFC 6238. */
  @ParameterizedTest
  @CsvSource({
    "59, 94287082, 46119246, 90693936",
    "1111111109, 07081804, 68084774, 25091201",
    "1111111111, 14050471, 67062674, 99943326",
    "1234567890, 89005924, 91819424, 93441116",
    "2000000000, 69279037, 90698825, 38618901",
    "20000000000, 65353130, 77737706, 47863826"
  })
  void givesTheCodesOfTheStandard(long seconds, String sha1, String sha256, String sha512) {
    Instant time = Instant.ofEpochSecond(seconds);
    assertEquals(sha1, standard("SHA1", 20).codeAt(time));
    assertEquals(sha256, standard("sha256", 32).codeAt(time));
    assertEquals(sha512, standard("SHA512", 64).codeAt(time));
    assertEquals(sha1.substring(2), Seed.parse(SECRET).codeAt(time));
  }

  private static Seed standard(String algorithm, int length) {
    String secret =
        new Base32().encodeToString("1234567890".repeat(7).substring(0, length).getBytes(UTF_8));
    return Seed.parse(
        "otpauth://totp/A:b?digits=8&algorithm=%s&secret=%s".formatted(algorithm, secret));
  }

  @Property(seed = "1")
  void readsASecretHoweverItIsSpelled(@ForAll @Size(min = 10, max = 70) byte[] key) {
    String clean = new Base32().encodeToString(key);
    assertEquals(
        Seed.parse(clean),
        Seed.parse(
            "\uFEFF " + Text.lower(clean).replace("=", "").replaceAll("....", "$0 ") + "\r"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "GEZDGNBV",
        "GEZDGNBVGY3TQOJ1",
        "otpauth://hotp/a?secret=" + SECRET,
        "otpauth://totp/GEZD",
        "otpauth://totp/a?digits=4&secret=" + SECRET,
        "otpauth://totp/a?period=0&secret=" + SECRET,
        "otpauth://totp/a?algorithm=MD5&secret=" + SECRET
      })
  void refusesWithoutRepeatingIt(String typed) {
    assertFalse(assertThrows(Failure.class, () -> Seed.parse(typed)).forPeople().contains("GEZD"));
  }

  @Test
  void aCodeIsNotUsedInItsLastSeconds() {
    Seed seed = Seed.parse(SECRET);
    assertEquals(Instant.ofEpochSecond(57), seed.usableFrom(Instant.ofEpochSecond(57)));
    assertEquals(Instant.ofEpochSecond(60), seed.usableFrom(Instant.ofEpochMilli(57_001)));
    assertEquals(Instant.ofEpochSecond(60), seed.usableFrom(Instant.ofEpochSecond(60)));
  }

  @Test
  void aDomainHoldsItsOwnHostsAndNoLookalike() {
    Domain domain = Domain.of("https://Bank.test/login");
    assertTrue(domain.holds("https://bank.test") && domain.holds("https://id.bank.test:8443"));
    Stream.of("https://mybank.test", "https://bank.test.evil.test", "https://test", "")
        .forEach(origin -> assertFalse(domain.holds(origin), origin));
    assertFalse(Domain.of("test").holds("https://bank.test"));
    assertNotEquals(Domain.of("id.bank.test").variable(), Domain.of("id-bank.test").variable());
  }
}
