package dev.chromecdp.plugin.read;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import java.util.List;
import net.jqwik.api.*;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class InstructionTest {
  private static List<String> read(String text) {
    return Instruction.parse(text).stream()
        .map(
            clause ->
                String.join(" ", clause.command().apply("<" + clause.target() + ">"))
                    .replaceAll(" --by=ref| --(?= )", ""))
        .toList();
  }

  @Test
  void readsEachForm() {
    assertEquals(
        List.of("fill <Hours> 8", "click <Save>"), read("type 8 into Hours then click Save"));
    assertEquals(
        List.of("select <Size> L", "check <Gift>", "key Enter"),
        read("Select L from Size, check Gift and press Enter"));
    assertEquals(List.of("fill <Origin> made in Norway"), read("type made in Norway into Origin"));
    assertEquals(List.of("fill <Genre> rock and roll"), read("fill Genre with rock and roll"));
    assertEquals(List.of("click <Save and close>"), read("click on Save and close"));
    assertEquals(
        List.of("fill <Note> now, then click Pay"),
        read("enter \"now, then click Pay\" in 'Note'."));
    assertEquals(List.of("fill <Kari's name> O'Neil"), read("type O'Neil into Kari's name"));
    assertEquals(
        List.of(
            "nav example.com/a",
            "scroll --dy=600",
            "wait --for=2s",
            "click <Delete>",
            "key Delete"),
        read(
            "go to example.com/a; scroll down; wait 2 seconds; press Delete; press the Delete"
                + " key"));
  }

  @Test
  void namesTheStepThatItCannotRead() {
    for (String second :
        List.of("frobnicate it", "click", "type a into b into c", "type hello", "click \"\"")) {
      assertEquals(
          2,
          assertThrows(Failure.class, () -> read("click Save then " + second))
              .evidence()
              .get("step"),
          second);
    }
  }

  @Property(seed = "1")
  void aQuotedValueIsNeverGrammar(@ForAll("texts") String value) {
    String quoted = '"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    List<Clause> clauses = Instruction.parse("type " + quoted + " into Note then click Save");
    assertEquals(2, clauses.size());
    assertEquals(value, clauses.getFirst().command().apply("e1").getLast());
  }

  @Property(seed = "2")
  void anythingElseIsReadOrRefused(@ForAll("texts") String text) {
    try {
      assertFalse(Instruction.parse(text).isEmpty());
    } catch (Failure failure) {
      assertEquals(ErrorCode.USAGE, failure.code());
    }
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            "click ",
            "type ",
            " then ",
            " into ",
            "\"",
            "'",
            "\\",
            "$1",
            "\n",
            " ",
            "x",
            ";",
            "\uE0000\uE000",
            "“")
        .list()
        .ofMaxSize(10)
        .map(parts -> String.join("", parts));
  }
}
