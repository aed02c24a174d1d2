package dev.chromecdp.plugin.outcomes;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Problem;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.*;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ClaimTest {
  private static List<String> paths(String text) {
    Failure failure = assertThrows(Failure.class, () -> Claim.parse(text));
    return ((List<?>) failure.evidence().get(Problem.LIST))
        .stream().map(each -> ((Problem) each).path()).toList();
  }

  @Test
  void everyProblemIsListedWithItsPath() {
    assertEquals(
        List.of(
            "$.children.0.pattern",
            "$.children.1.op",
            "$.children.1.value",
            "$.children.2.children",
            "$.children.2.child",
            "$.children.3.kind",
            "$.children.4.selecter"),
        paths(
            """
            {"kind": "and", "children": [{"kind": "url", "pattern": "("}, {"kind": "dom_count", "selector": "a", "op": "=="},
              {"kind": "not", "children": []}, {"kind": "smell"}, {"kind": "dom_text", "contains": "x", "selecter": "h1"}]}
            """));
  }

  @Test
  void sizeAndNestingAreBounded() {
    assertEquals(
        1,
        paths(
                "{\"kind\":\"not\",\"child\":".repeat(40)
                    + "{\"kind\":\"no_dialog\"}"
                    + "}".repeat(40))
            .size());
    assertEquals(
        List.of("$.children.999"),
        paths("{\"kind\":\"or\",\"children\":[" + "{\"kind\":\"no_dialog\"},".repeat(5000) + "]}"));
    assertEquals(
        ErrorCode.USAGE,
        assertThrows(Failure.class, () -> Claim.parse("[".repeat(100_000))).code());
  }

  @Property(seed = "1")
  void anyFieldsAreReadOrRefused(
      @ForAll("kinds") String kind,
      @ForAll("values") String first,
      @ForAll("values") String second) {
    String text =
        Stream.of(
                    "pattern",
                    "selector",
                    "op",
                    "child",
                    "status_in",
                    "class_id",
                    "metric",
                    "type",
                    "question")
                .map(key -> "\"%s\": %s,".formatted(key, first))
                .collect(
                    java.util.stream.Collectors.joining("", "{\"kind\": \"" + kind + "\",", ""))
            + "\"value\": %1$s, \"children\": %1$s, \"uncaught\": %1$s, \"contains\": %1$s}"
                .formatted(second);
    assertEquals(ErrorCode.USAGE, assertThrows(Failure.class, () -> Claim.parse(text)).code());
  }

  @Provide
  Arbitrary<String> kinds() {
    return Arbitraries.of(
        "url",
        "dom_text",
        "dom_count",
        "network",
        "console",
        "performance",
        "screenshot_class",
        "image_qa",
        "and",
        "not");
  }

  @Provide
  Arbitrary<String> values() {
    return Arbitraries.of(
        "null",
        "true",
        "-1",
        "1e999",
        "1.5",
        "\"\"",
        "\"(\"",
        "\"%s\"",
        "[]",
        "[null]",
        "{}",
        "9".repeat(400));
  }

  @Test
  void anInconclusivePartDecidesNothing() {
    Judgement.Leaf leaf = new Judgement.Leaf(new Assertion.Name("$", "x"), "it");
    Assertion pass = _ -> leaf.saw(true, "");
    Assertion fail = _ -> leaf.saw(false, "");
    Assertion unsure = _ -> leaf.unsure("");
    assertEquals(Verdict.INCONCLUSIVE, Logic.not(unsure).judge(null).verdict());
    assertEquals(Verdict.PASS, Logic.join("or", List.of(unsure, pass)).judge(null).verdict());
    assertEquals(
        Verdict.INCONCLUSIVE, Logic.join("or", List.of(unsure, fail)).judge(null).verdict());
    assertEquals(
        Verdict.INCONCLUSIVE, Logic.join("and", List.of(pass, unsure)).judge(null).verdict());
    assertEquals(Verdict.FAIL, Logic.join("and", List.of(unsure, fail)).judge(null).verdict());
  }
}
