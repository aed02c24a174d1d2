package dev.chromecdp.addressing.input;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FidelityTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          5551234567   | (555) 123-4567 | true
          555.123.4567 | (555) 123-4567 | true
          ab-1234      | AB1234         | true
          1234.5       | $1,234.50      | true
          1234.5       | 1.234,50       | true
          ''           | (___) ___      | true
          9161234567   | +7(916)123-45-67 | true
          ''           | +1 (___) ___   | true
          1500         | 1,500 kg       | true
          12.5         | CHF 12.50      | true
          1.5          | 15 kg          | false
          5            | 5k             | false
          5 lb         | 5 kg           | false
          14155551234  | +1 (141) 555-5123 | false
          1.5          | 15             | false
          1.5          | 1,500          | false
          -5           | 5              | false
          1/12/2027    | 11/22/027      | false
          10.0.1.10    | 10.0.11.0      | false
          a-b@c1.org   | ab@c1.org      | false
          Hello world  | Hello, world   | false
          """)
  void reformattingIsToldFromChange(String wanted, String held, boolean same) {
    assertEquals(same, Fidelity.same(wanted, held));
  }

  @Property(seed = "1")
  boolean anyTextIsItselfHoweverItIsSpaced(@ForAll String text) {
    return Fidelity.same(text, " " + text + "\u00A0");
  }

  @Property(seed = "2")
  boolean aNumberIsItselfAndNoOther(@ForAll int cents, @ForAll int other, @ForAll boolean german) {
    String wanted = BigDecimal.valueOf(cents, 2).toPlainString();
    Locale locale = german ? Locale.GERMANY : Locale.US;
    return Fidelity.same(wanted, String.format(locale, "%,.2f", BigDecimal.valueOf(cents, 2)))
        && Fidelity.same(wanted, String.format(locale, "%,.2f", BigDecimal.valueOf(other, 2)))
            == (cents == other);
  }

  @Property(seed = "3")
  boolean textThatIsCutShortIsChanged(@ForAll @AlphaChars @StringLength(min = 1) String text) {
    return !Fidelity.same(text, text.substring(0, text.length() - 1));
  }
}
