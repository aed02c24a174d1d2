package dev.chromecdp.plugin.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;

class FileNameTest {
  @Property(seed = "1")
  void anyNameBecomesPlain(
      @ForAll @Chars({'.', '/', '\\', '-', ' ', 'a', '\n', '\0', '語'}) String start,
      @ForAll String rest) {
    String name = FileName.plain(start + rest);
    assertTrue(name.matches("[^.\\-/\\\\\\p{Cc}][^/\\\\\\p{Cc}]*"), name);
    assertTrue(name.getBytes(UTF_8).length <= 201, name);
  }

  @Example
  void whatCanStayDoes() {
    assertEquals("Résumé (2).tar.gz", FileName.plain("Résumé (2).tar.gz"));
    assertEquals("a".repeat(196) + ".pdf", FileName.plain("a".repeat(300) + ".pdf"));
    assertEquals("download", FileName.plain(".."));
    assertEquals("_nul.txt", FileName.plain("nul.txt"));
  }
}
