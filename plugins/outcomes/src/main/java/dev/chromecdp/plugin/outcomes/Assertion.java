package dev.chromecdp.plugin.outcomes;

/** One node of an assertion. */
interface Assertion {
  Judgement judge(Scene scene);

  /** The node's kind, and its place as in {@code $.children.1}. */
  record Name(String path, String kind) {
    @Override
    public String toString() {
      return "%s[%s]".formatted(path, kind);
    }
  }
}
