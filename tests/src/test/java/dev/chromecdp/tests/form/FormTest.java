package dev.chromecdp.tests.form;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class FormTest extends BrowserTest {
  private static final String FORM =
      """
      <form><label>Last name <input id=last></label><label>Name <input id=first></label>
      <label>Password: <input id=p type=password></label>
      <label>Size <select id=s onchange="first.value=''"><option>S<option>L</select></label>
      <label><input id=g type=checkbox onchange="more.hidden=false">Gift</label>
      <label id=more hidden>Note <input id=note aria-label=Note></label>
      <fieldset><legend>Shipping</legend><label><input type=radio name=r>Slow</label>
      <label><input id=fast type=radio name=r>Fast</label></fieldset><input name=children><input name=matches></form>
      """;

  @Test
  void everyKindOfFieldIsSet() {
    open(FORM);
    JsonNode result =
        ok(
            "form",
            "Size=L",
            "Name=a=b",
            "password=sesame",
            "Gift=true",
            "Note=Hi",
            "Shipping=Fast");
    assertLacks(result, "sesame");
    assertEquals(
        "L,a=b,,sesame,true,Hi,true",
        page(
            "[s.value, first.value, last.value, p.value, g.checked, note.value,"
                + " fast.checked].join()"));
  }

  @Test
  void nothingChangesUnlessEveryFieldIsFound() {
    open(FORM);
    fails(ErrorCode.TARGET_TIMEOUT, "form", "Name=Kari", "Nothing=1", "--timeout", "700ms");
    fails(ErrorCode.USAGE, "form", "Name=Kari", "Gift=maybe");
    assertLacks(fails(ErrorCode.USAGE, "form", "Name=Kari", "sesame"), "sesame");
    assertEquals("", page("first.value"));
  }

  @Test
  void aFailureSaysWhatWasDone() {
    open(FORM);
    JsonNode error =
        fails(ErrorCode.TARGET_NOT_FOUND, "form", "Password=sesame", "Size=XXL", "Name=Kari");
    assertEquals("Size", error.path("field").asString());
    assertHas(error.path("done"), "Password");
    assertLacks(error, "sesame");
    assertEquals("", page("first.value"));
  }

  @Test
  void aFieldThatALaterOneResetsIsAFailure() {
    open(FORM);
    assertEquals(
        "Name",
        fails(ErrorCode.VALUE_REJECTED, "form", "Name=Kari", "Size=L").path("field").asString());
  }
}
