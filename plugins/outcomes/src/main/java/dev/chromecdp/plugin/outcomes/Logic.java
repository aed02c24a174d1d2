package dev.chromecdp.plugin.outcomes;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** {@code and}, {@code or} and {@code not}, over three values. */
final class Logic {
  private Logic() {}

  /** Stops at the first child that decides it. One that is inconclusive decides nothing. */
  static Assertion join(String kind, List<Assertion> children) {
    Verdict deciding = kind.equals("and") ? Verdict.FAIL : Verdict.PASS;
    return scene -> {
      List<Judgement> judged = new ArrayList<>();
      Map<String, Object> details = Map.of("children", judged);
      for (Assertion child : children) {
        judged.add(child.judge(scene));
        if (judged.getLast().verdict() == deciding) {
          return new Judgement(kind, deciding, details, judged.getLast().grounds());
        }
      }
      boolean unsure = judged.stream().anyMatch(each -> each.verdict() == Verdict.INCONCLUSIVE);
      return new Judgement(
          kind,
          unsure ? Verdict.INCONCLUSIVE : opposite(deciding),
          details,
          judged.stream()
              .filter(each -> !unsure || !each.passed())
              .flatMap(each -> each.grounds().stream())
              .toList());
    };
  }

  static Assertion not(Assertion child) {
    return scene -> {
      Judgement judged = child.judge(scene);
      return new Judgement(
          "not",
          opposite(judged.verdict()),
          Map.of("child", judged),
          judged.grounds().stream().map(Finding::negated).toList());
    };
  }

  private static Verdict opposite(Verdict verdict) {
    return switch (verdict) {
      case PASS -> Verdict.FAIL;
      case FAIL -> Verdict.PASS;
      case INCONCLUSIVE -> Verdict.INCONCLUSIVE;
    };
  }
}
