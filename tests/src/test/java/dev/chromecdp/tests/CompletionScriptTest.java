package dev.chromecdp.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompletionScriptTest {
  /** Calls the function as bash does, with the line split at spaces and at each "=". */
  private static final String TAB =
      """
      eval "$("$0" completion bash)"
      for COMP_LINE; do
        COMP_POINT=${#COMP_LINE} typed=${COMP_LINE##*[ =]}
        read -ra COMP_WORDS <<<"${COMP_LINE//=/ = }"
        [[ $COMP_LINE == *' ' ]] && COMP_WORDS+=('')
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _chrome_cdp "$0" "$typed"
        echo "${COMPREPLY[*]}"
      done
      """;

  @Test
  void bashAsksTheProgram(@TempDir Path home) throws Exception {
    ProcessBuilder bash =
        new ProcessBuilder(
                "bash",
                "-c",
                TAB,
                LauncherUser.LAUNCHER.toString(),
                "c dblc",
                "c --by=name attr ",
                "c click --by=na",
                "c click --mod")
            .redirectErrorStream(true);
    bash.environment().keySet().retainAll(Set.of("PATH"));
    bash.environment().putAll(Map.of("HOME", home.toString(), "CHROME_CDP_JSON", "1"));
    assertEquals(
        "dblclick\nget list rm set\nname\n--modifiers\n",
        new String(bash.start().getInputStream().readAllBytes(), UTF_8));
  }
}
