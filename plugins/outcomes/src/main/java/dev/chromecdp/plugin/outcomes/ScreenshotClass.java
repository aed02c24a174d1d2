package dev.chromecdp.plugin.outcomes;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.Result;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.core.JacksonException;

/** The examples that a user has taught under one name. Only their hashes are kept. */
record ScreenshotClass(int version, String classId, List<Exemplar> exemplars) {
  static final String ID = "[A-Za-z0-9._-]{1,100}";
  static final String ID_IN_WORDS =
      "a name of up to 100 letters, digits, dots, dashes and underscores";

  private static final int VERSION = 1;
  private static final int MOST_EXEMPLARS = 500;

  record Exemplar(String name, String hashHex) {
    int distanceTo(PerceptualHash other) {
      return PerceptualHash.parse(hashHex).distanceTo(other);
    }
  }

  /** One that was never taught has no examples. */
  static ScreenshotClass read(String id, Environment environment) {
    Path file = file(id, environment);
    try {
      ScreenshotClass read =
          PrivateFiles.read(file)
              .map(text -> Json.as(ScreenshotClass.class, Json.parse(text)))
              .orElseGet(() -> new ScreenshotClass(VERSION, id, List.of()));
      if (read.version == VERSION) {
        return read;
      }
    } catch (JacksonException _) {
      // It is refused below.
    }
    throw new Failure(
        ErrorCode.GENERIC,
        file + " is damaged, or from a later version",
        "delete it, and teach the class again");
  }

  static synchronized ScreenshotClass teach(String id, Exemplar exemplar, Environment environment) {
    List<Exemplar> all = new ArrayList<>(read(id, environment).exemplars);
    all.remove(exemplar);
    all.add(exemplar);
    if (all.size() > MOST_EXEMPLARS) {
      throw Failure.usage(
          "a class has at most %d examples".formatted(MOST_EXEMPLARS), "teach another class");
    }
    ScreenshotClass taught = new ScreenshotClass(VERSION, id, all);
    PrivateFiles.write(file(id, environment), Json.write(taught));
    return taught;
  }

  static void requireId(String id) {
    if (!id.matches(ID)) {
      throw Failure.usage(Text.mention(id) + " cannot name a class", "give " + ID_IN_WORDS);
    }
  }

  static Path file(String id, Environment environment) {
    return environment.stateFolder().resolve("screenshot-classes/@" + id + ".json");
  }

  /** The mean distance between two examples plus two standard deviations, within 4 to 16. */
  int threshold() {
    int[] distances =
        IntStream.range(0, exemplars.size())
            .flatMap(
                i ->
                    exemplars.stream()
                        .limit(i)
                        .mapToInt(
                            other ->
                                other.distanceTo(PerceptualHash.parse(exemplars.get(i).hashHex))))
            .toArray();
    double mean = Arrays.stream(distances).average().orElse(0);
    double variance =
        Arrays.stream(distances)
            .mapToDouble(each -> (each - mean) * (each - mean))
            .average()
            .orElse(0);
    return Math.clamp(Math.round(mean + 2 * Math.sqrt(variance)), 4, 16);
  }

  Result result() {
    return Result.of(
        "%s: %s, suggested distance_max %d%s"
            .formatted(
                classId,
                Text.count(exemplars.size(), "example"),
                threshold(),
                exemplars.stream()
                    .map(each -> "\n  " + each.hashHex + " " + each.name)
                    .collect(joining())),
        "class_id",
        classId,
        "exemplars",
        exemplars,
        "count",
        exemplars.size(),
        "threshold_recommended",
        threshold());
  }
}
