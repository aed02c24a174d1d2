package dev.chromecdp.plugin.network;

import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class GlobTest {
  @Property(seed = "5")
  void agreesWithARegex(
      @ForAll @Chars({'a', 'B', '/', '*', '?'}) @StringLength(max = 5) String rest,
      @ForAll @Chars({'A', 'b', '/', '*'}) @StringLength(max = 7) String url) {
    String glob = "?" + rest;
    assertEquals(
        url.matches("(?i)" + glob.replace("?", ".").replace("*", ".*")),
        new Glob(glob).matches(url));
  }
}
