package dev.chromecdp.repl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PastTest {
  @TempDir Path folder;

  @Test
  void twoShellsShareItAndADamagedLineCostsOnlyItself() throws IOException {
    Past one = new Past(folder);
    one.remember("eval 'a\nb'");
    one.add("as it was typed");
    Files.writeString(folder.resolve("history.jsonl"), "{\"vers\n", StandardOpenOption.APPEND);
    new Past(folder).remember("list");
    one.remember("snap");
    one.remember("snap");
    assertEquals(List.of("eval 'a\nb'", "list", "snap"), recalled());
  }

  @Test
  void itKeepsTheLatest() throws IOException {
    Path file = folder.resolve("history.jsonl");
    Files.write(
        file,
        IntStream.rangeClosed(1, 2 * Past.KEPT)
            .mapToObj("{\"version\":1,\"line\":\"%d\"}"::formatted)
            .toList());
    assertEquals("10000", recalled().getLast());
    assertEquals(Past.KEPT, Files.readAllLines(file).size());
  }

  private List<String> recalled() {
    Past past = new Past(folder);
    past.recall();
    return IntStream.rangeClosed(past.first(), past.last()).mapToObj(past::get).toList();
  }
}
