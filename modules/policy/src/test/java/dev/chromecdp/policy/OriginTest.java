package dev.chromecdp.policy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OriginTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "HTTPS://Bank.Test:443/x https://bank.test",
        "http://good.test@bank.test/ http://bank.test",
        "http://bank.test\\@good.test/ http://bank.test",
        "view-source:http://bank.test.:81/ http://bank.test:81",
        "blob:https://bank.test/id https://bank.test",
        "http://0x7f.1/ none",
        "http://b%61nk.test/ none",
        "data:text/html,http://bank.test/ none"
      })
  void isWhatChromeWouldMakeOfItOrNothing(String url, String origin) {
    assertEquals(origin, Origin.of(url).map(Origin::toString).orElse("none"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "about:blank about:blank",
        "ABOUT:blank?token=1#pin about:blank",
        "about:srcdoc about:srcdoc",
        "about:blankets about:(hidden)",
        "data:text/html,pin data:(hidden)",
        "file:///home/kari/pin.txt file:(hidden)",
        "javascript:pin javascript:(hidden)",
        "blob:null/1234 blob:(hidden)",
        "view-source:file:///pin view-source:(hidden)",
        "chrome://settings/passwords?q=bank chrome://settings",
        "blob:https://bank.test/1234 https://bank.test",
        "http://0x7f.1/?token=1 http:(hidden)"
      })
  void aRefusedAddressShowsOnlyWhatKindItIs(String url, String shown) {
    assertEquals(shown, Addresses.bareOrigin(url));
  }

  @Property(seed = "6")
  void anOriginReadsBackAsItself(@ForAll("urls") String url) {
    Origin.of(url)
        .ifPresent(origin -> assertEquals(Optional.of(origin), Origin.of(origin.toString())));
  }

  @Property(seed = "7")
  void aPatternNeverTakesInAHostThatOnlyLooksLikeIts(@ForAll("labels") String label) {
    OriginPattern pattern = OriginPattern.parse("*.bank.test");
    assertTrue(pattern.matches(Origin.of("https://" + label + ".bank.test/").orElseThrow()));
    Stream.of(label + "bank.test", "a.bank.test." + label, label + "/a.bank.test")
        .forEach(host -> assertFalse(pattern.forbids(Origin.of("https://" + host).orElseThrow())));
  }

  @Provide
  Arbitrary<String> urls() {
    return Arbitraries.strings()
        .withChars("ab01.:@/\\[]?#%é")
        .ofMaxLength(12)
        .map(rest -> "http://" + rest);
  }

  @Provide
  Arbitrary<String> labels() {
    return Arbitraries.strings().withCharRange('a', 'z').ofMinLength(1).ofMaxLength(9);
  }
}
