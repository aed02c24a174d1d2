package dev.chromecdp.plugin.agents;

import dev.chromecdp.targeting.rights.Grant;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.verbs.Result;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A grant, as it is shown. {@code origin} is absent if it follows its tab anywhere. */
record Lent(
    String workspace,
    String tab,
    GrantLevel level,
    @Nullable List<String> methods,
    @Nullable String origin,
    @Nullable String expiresAt,
    long generation)
    implements Result {
  static Lent of(Grant grant) {
    Grant.Terms terms = grant.terms();
    Long until = terms.until();
    return new Lent(
        grant.workspace(),
        grant.tab(),
        terms.level(),
        terms.methods().isEmpty() ? null : terms.methods(),
        terms.follows() ? null : terms.origin(),
        until == null ? null : Instant.ofEpochMilli(until).toString(),
        grant.generation());
  }

  @Override
  public String forPeople() {
    return "%s is lent to %s at the level %s%s%s%s"
        .formatted(
            tab.substring(0, Math.min(8, tab.length())),
            workspace,
            level.spelling(),
            methods == null ? "" : " (raw: " + String.join(", ", methods) + ")",
            origin == null ? ", wherever it goes" : ", while it stays on " + origin,
            expiresAt == null ? "" : ", until " + expiresAt);
  }
}
