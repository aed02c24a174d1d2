package dev.chromecdp.core.settings;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  @TempDir Path home;

  private Settings settings(String toml, Map<String, String> variables) throws IOException {
    Map<String, String> all = new HashMap<>(variables);
    all.put("HOME", home.toString());
    Environment environment = new Environment(home, all);
    Files.createDirectories(environment.configFile().getParent());
    Files.writeString(environment.configFile(), toml);
    return new Settings(environment, Map.of());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "timeout = \"5s\"\nby = \"name\"",
        "\uFEFFtimeout = \"5s\"\r\n\r\nby = \"NAME\"\r\n",
        "# mine\n  timeout='5s' # short\nby = \" name \""
      })
  void aFileAsPeopleSaveItReadsTheSame(String toml) throws IOException {
    Settings settings = settings(toml, Map.of());
    assertEquals(
        List.of(Duration.ofSeconds(5), By.NAME, List.of()),
        List.of(settings.timeout(), settings.get(Setting.BY), settings.warnings()));
  }

  @Test
  void whatCannotBeUsedIsAWarningThatNamesIt() throws IOException {
    Settings settings =
        settings("timout = \"5s\"\nport = \"many\"", Map.of("CHROME_CDP_JSON", "maybe"));
    String warnings = settings.warnings().toString();
    Stream.of("did you mean \"timeout\"?", "many", "CHROME_CDP_JSON")
        .forEach(part -> assertTrue(warnings.contains(part), warnings));
    assertEquals(Duration.ofSeconds(30), settings.timeout());
  }
}
