package dev.chromecdp.core;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/**
 * A value in a document that a user wrote. A reader that does not find what it wants notes a
 * problem and gives a stand-in, so that one pass finds every problem. No message repeats a value.
 *
 * <p>Keys and fixed words may be in any letter case, and a number may be written as text.
 */
public record Written(JsonNode json, String path, List<Problem> problems) {
  public static final int MOST_CHARACTERS = 1 << 20;

  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}(\\.\\d{1,18})?");

  /** Keys for the writer's own notes. */
  private static final Pattern NOTE = Pattern.compile("description|comment|(_|\\$|x-).*");

  private static final JsonMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(100).build())
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                  .build())
          .build();

  public static Written of(JsonNode json) {
    return new Written(json, "$", new ArrayList<>());
  }

  /** The text of a file in UTF-8, or in UTF-16 with a byte order mark. */
  public static String read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MOST_CHARACTERS + 1);
      if (bytes.length > MOST_CHARACTERS) {
        throw Failure.usage(file + " is larger than 1 MB", "split it");
      }
      boolean wide = bytes.length > 0 && (bytes[0] & 0xFE) == 0xFE;
      return (wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
          .newDecoder()
          .decode(ByteBuffer.wrap(bytes))
          .toString()
          .replaceFirst("^\uFEFF", "");
    } catch (CharacterCodingException _) {
      throw Failure.usage(file + " is not UTF-8", "save it as UTF-8");
    } catch (IOException e) {
      throw Failure.file("read", file, e);
    }
  }

  /**
   * Reads JSON, which may have comments and trailing commas. {@code what} names it in a failure.
   */
  public static JsonNode parse(String text, String what) {
    if (text.length() > MOST_CHARACTERS) {
      throw Failure.usage(what + " is larger than 1 MB", "split it");
    }
    try {
      return MAPPER.readTree(text);
    } catch (JacksonException e) {
      String place =
          e.getLocation() == null
              ? ""
              : " at line %d, column %d"
                  .formatted(e.getLocation().getLineNr(), e.getLocation().getColumnNr());
      String cause =
          String.valueOf(e.getOriginalMessage())
              .replaceFirst("\\(('.+?') \\(code.*", "$1")
              .split(": | \\(|, from", 2)[0];
      throw Failure.usage(
          "%s is not JSON%s: %s".formatted(what, place, cause.replaceFirst("token '.*", "word")),
          "give one JSON value and nothing else, with straight double quotes and each backslash"
              + " twice");
    }
  }

  /** Whether anything but null was written here. */
  public boolean given() {
    return !json.isMissingNode() && !json.isNull();
  }

  public Optional<Written> optional() {
    return Optional.of(this).filter(Written::given);
  }

  public Written field(String key) {
    JsonNode value =
        json.properties().stream()
            .filter(each -> each.getKey().strip().equalsIgnoreCase(key))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse(MissingNode.getInstance());
    return new Written(value, path + "." + key, problems);
  }

  public void wrong(String message) {
    problems.add(new Problem(path, message));
  }

  /** Notes that it must be {@code wanted}, as in "a list", unless it {@code is}. */
  public boolean require(boolean is, String wanted) {
    if (!is) {
      wrong(given() ? "must be " + wanted : "is missing; give " + wanted);
    }
    return is;
  }

  /** Notes each key that is not one of these, or is there twice. */
  public void only(String... keys) {
    problems.addAll(strays(keys));
  }

  /** What {@link #only} would note. */
  public List<Problem> strays(String... keys) {
    List<String> known = Stream.of(keys).map(Text::lower).toList();
    Set<String> seen = new HashSet<>();
    List<Problem> strays = new ArrayList<>();
    for (String written : json.propertyNames()) {
      String key = Text.lower(written.strip());
      String where = path + "." + Text.cut(written, 80);
      if (!seen.add(key)) {
        strays.add(new Problem(where, "is there twice"));
      } else if (!known.contains(key) && !NOTE.matcher(key).matches()) {
        String all = "the keys are " + String.join(", ", keys);
        strays.add(
            new Problem(
                where,
                "is not a known key; "
                    + (strays.size() > 20 ? all : Spelling.suggest(key, List.of(keys), all))));
      }
    }
    return strays;
  }

  /** Text that may be empty. A number or a boolean counts as its text. */
  public String anyText() {
    return require(given() && json.isValueNode(), "text") ? json.asString() : "";
  }

  public String text() {
    return require(
            given() && json.isValueNode() && !json.asString().isEmpty(), "text that is not empty")
        ? json.asString()
        : "";
  }

  /** Text that matches {@code form} as a whole, which {@code wanted} puts into words. */
  public String text(String form, String wanted) {
    return require(given() && json.isValueNode() && json.asString().matches(form), wanted)
        ? json.asString()
        : "";
  }

  /** One of these lower-case words, or "". */
  public String oneOf(Collection<String> words) {
    String word = given() && json.isValueNode() ? Text.lower(json.asString().strip()) : "";
    return require(words.contains(word), "one of " + String.join(", ", words)) ? word : "";
  }

  public boolean truth() {
    return oneOf(List.of("true", "false")).equals("true");
  }

  public double number() {
    return require(Double.isFinite(numeric()), "a number") ? numeric() : 0;
  }

  public int whole(int least, int most) {
    double number = numeric();
    String wanted =
        least == most
            ? String.valueOf(least)
            : "a whole number from %d to %d".formatted(least, most);
    return require(number >= least && number <= most && number == Math.rint(number), wanted)
        ? (int) number
        : least;
  }

  public Regex regex() {
    try {
      return Regex.of(text());
    } catch (Failure failure) {
      wrong(
          failure.getMessage().replaceFirst("(?s)^\".*\" is not", "is not")
              + "; "
              + failure.hint());
      return Regex.of("");
    }
  }

  /** The items of a list that is not empty. */
  public List<Written> items() {
    return require(json.isArray() && !json.isEmpty(), "a list that is not empty")
        ? IntStream.range(0, json.size())
            .mapToObj(i -> new Written(json.path(i), path + "." + i, problems))
            .toList()
        : List.of();
  }

  /** The entries of an object whose keys the user chooses. */
  public Map<String, Written> entries() {
    Map<String, Written> entries = new LinkedHashMap<>();
    require(json.isObject(), "an object");
    json.properties()
        .forEach(
            each ->
                entries.put(
                    each.getKey(),
                    new Written(each.getValue(), path + "." + each.getKey(), problems)));
    return entries;
  }

  private double numeric() {
    if (json.isString() && NUMBER.matcher(json.asString().strip()).matches()) {
      return Double.parseDouble(json.asString());
    }
    return json.isNumber() ? json.numberValue().doubleValue() : Double.NaN;
  }
}
