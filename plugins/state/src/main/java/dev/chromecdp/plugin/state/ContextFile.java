package dev.chromecdp.plugin.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Origin;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A {@link SiteState} on disk, in OpenChrome's envelope. No message repeats a value. */
final class ContextFile {
  private static final int VERSION = 1;
  private static final int LARGEST = 64 << 20;
  private static final int MOST_COOKIES = 5000;
  private static final int MOST_PROBLEMS = 20;
  private static final String INTEGRITY = "integrity";
  private static final String AGAIN = "export it again, and do not edit it";

  /** The last is ours: without it a partitioned cookie would come back as an ordinary one. */
  private static final List<String> COOKIE =
      List.of(
          "name value domain path expires size httpOnly secure session sameSite partitionKey"
              .split(" "));

  private final List<String> problems = new ArrayList<>();

  private ContextFile() {}

  static byte[] write(SiteState state, Instant time) {
    List<ObjectNode> cookies =
        state.cookiesBy("domain", "path", "name").stream()
            .map(cookie -> cookie.deepCopy().asObject().retain(COOKIE))
            .toList();
    ObjectNode envelope =
        Json.tree(
                Json.object(
                    "version",
                    VERSION,
                    "origin",
                    state.origin(),
                    "capturedAt",
                    time.toEpochMilli(),
                    "cookies",
                    cookies,
                    "localStorage",
                    state.local().isEmpty() ? null : state.local(),
                    "sessionStorage",
                    state.session().isEmpty() ? null : state.session()))
            .asObject();
    envelope.put(INTEGRITY, ScriptJson.sha256(ScriptJson.sorted(envelope)));
    return (ScriptJson.of(envelope) + "\n").getBytes(UTF_8);
  }

  /** Checks the version, then the hash, then every field. */
  static SiteState read(Path path) {
    JsonNode whole = parse(path);
    // This is how OpenChrome's tool hands it over.
    JsonNode envelope = whole.has("envelope") ? whole.path("envelope") : whole;
    if (!envelope.has("version") || !envelope.has(INTEGRITY)) {
      throw Failure.usage(
          path + " is not a context file, which has a version and an integrity hash",
          "make one with chrome-cdp context export");
    }
    if (!ScriptJson.of(envelope.path("version")).equals(String.valueOf(VERSION))) {
      throw Failure.usage(
              "%s is not of version %d".formatted(path, VERSION), "upgrade chrome-cdp, or " + AGAIN)
          .with("integrity_error", "version");
    }
    String claimed = envelope.asObject().remove(INTEGRITY).stringValueOpt().orElse("");
    if (!claimed.equalsIgnoreCase(ScriptJson.sha256(ScriptJson.sorted(envelope)))) {
      throw Failure.usage(
              path + " has changed since it was exported: its integrity hash does not match", AGAIN)
          .with("integrity_error", "hash");
    }
    return new ContextFile().state(envelope, path);
  }

  private static JsonNode parse(Path path) {
    try (InputStream in = Files.newInputStream(path)) {
      byte[] bytes = in.readNBytes(LARGEST + 1);
      if (bytes.length > LARGEST) {
        throw Failure.usage(
            path + " is larger than a context file can be, 64 MB", "check the path");
      }
      return Json.parse(bytes);
    } catch (IOException e) {
      throw Failure.usage(Failure.file("read", path, e).getMessage(), "check the path");
    } catch (JacksonException e) {
      TokenStreamLocation at = e.getLocation();
      throw Failure.usage(
          path
              + " is not JSON in UTF-8"
              + (at == null
                  ? ""
                  : ", at line %d, column %d".formatted(at.getLineNr(), at.getColumnNr())),
          AGAIN);
    }
  }

  private SiteState state(JsonNode envelope, Path path) {
    Optional<Origin> origin =
        envelope
            .path("origin")
            .stringValueOpt()
            .filter(text -> text.matches("https?://[^/?#@\\\\A-Z]+/?"))
            .flatMap(Origin::of);
    check(origin.isPresent(), "origin", "an http or https origin");
    JsonNode cookies = envelope.path("cookies");
    check(
        cookies.isArray() && cookies.size() <= MOST_COOKIES,
        "cookies",
        "a list of at most " + MOST_COOKIES);
    for (int i = 0; cookies.isArray() && i < cookies.size(); i++) {
      checkCookie(cookies.get(i), "cookies[%d].".formatted(i));
    }
    Map<String, String> local = items(envelope, "localStorage");
    Map<String, String> session = items(envelope, "sessionStorage");
    if (!problems.isEmpty()) {
      List<String> first = problems.stream().limit(MOST_PROBLEMS).toList();
      throw Failure.usage(
              "%s has %s:\n  %s"
                  .formatted(
                      path, Text.count(problems.size(), "problem"), String.join("\n  ", first)),
              AGAIN)
          .with("problems", first);
    }
    return new SiteState(
        envelope.path("origin").asString().replaceFirst("/$", ""),
        cookies.valueStream().toList(),
        local,
        session);
  }

  private void checkCookie(JsonNode cookie, String at) {
    Stream.of("name", "value").forEach(key -> check(cookie.path(key).isString(), at + key, "text"));
    check(
        Origin.of("http://" + SiteCookies.hostOf(cookie)).isPresent()
            && SiteCookies.hostOf(cookie).matches("[^/@?#\\\\]+"),
        at + "domain",
        "a host");
    check(cookie.path("path").stringValueOpt().orElse("").startsWith("/"), at + "path", "a path");
    check(absentOr(cookie, "expires", JsonNode::isNumber), at + "expires", "a number");
    Stream.of("httpOnly", "secure", "session")
        .forEach(
            key -> check(absentOr(cookie, key, JsonNode::isBoolean), at + key, "true or false"));
    check(
        absentOr(cookie, "sameSite", site -> site.toString().matches("\"(Strict|Lax|None)\"")),
        at + "sameSite",
        "Strict, Lax or None");
    check(absentOr(cookie, "partitionKey", JsonNode::isObject), at + "partitionKey", "an object");
  }

  private Map<String, String> items(JsonNode envelope, String area) {
    check(absentOr(envelope, area, JsonNode::isObject), area, "an object");
    Map<String, String> items = new TreeMap<>();
    envelope
        .path(area)
        .forEachEntry(
            (key, value) -> {
              check(value.isString(), area + "[" + Text.mention(key) + "]", "text");
              items.put(key, value.stringValueOpt().orElse(""));
            });
    return items;
  }

  private static boolean absentOr(JsonNode parent, String key, Predicate<JsonNode> test) {
    return !parent.hasNonNull(key) || test.test(parent.path(key));
  }

  private void check(boolean holds, String where, String wanted) {
    if (!holds) {
      problems.add(where + " must be " + wanted);
    }
  }
}
