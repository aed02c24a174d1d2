package dev.chromecdp.relay.guard;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Addresses;
import dev.chromecdp.policy.Origin;
import dev.chromecdp.policy.Policy;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What one session's client does not hear of the origins that a policy refuses. It is still told
 * that their frames and requests exist, without which a library loses its way.
 */
public final class Withholding {
  private static final int MOST_REQUESTS = 10_000;
  private static final Pattern STRUCTURE =
      Pattern.compile(
          "(Target|Inspector)\\..*|Runtime\\.executionContext.*|Page\\.(frame.*|navigatedWithinDocument|lifecycleEvent|domContentEventFired|loadEventFired|javascriptDialogClosed)");
  private static final List<String> ADDRESSES =
      List.of("url", "documentURL", "unreachableUrl", "userTypedURL", "requestURL");
  private static final Set<String> CREDENTIALS =
      Set.of("cookie", "set-cookie", "authorization", "proxy-authorization");

  private final Origins origins;

  /** The latest requests that may be read. */
  private final Set<String> readable = new LinkedHashSet<>();

  public Withholding(Origins origins) {
    this.origins = origins;
  }

  /** Takes out of an event what may not be heard, and says whether to pass on the rest. */
  public boolean admit(Policy policy, String event, JsonNode parameters) {
    if (event.startsWith("Network.") || event.startsWith("Fetch.")) {
      if (!judgeRequest(policy, event, parameters)) {
        empty(parameters);
      }
      // These come before the address of a redirect is known.
      dropCredentials(parameters);
    } else if (!STRUCTURE.matcher(event).matches() && !origins.reveal(policy, event, parameters)) {
      return false;
    }
    mask(policy, parameters);
    return true;
  }

  /** Refuses a command that reads or answers a request which may not be read. */
  public synchronized void requireRequest(Policy policy, String method, JsonNode parameters) {
    if (parameters.has("requestId")
        && !readable.contains(parameters.path("requestId").asString(""))
        && !method.equals("Fetch.failRequest")
        && !(method.equals("Fetch.continueRequest") && parameters.size() == 1)) {
      throw new Failure(
          ErrorCode.PERMISSION_DENIED,
          "the request is of an origin that is not permitted by policy",
          "do not retry; only the user can change the rule");
    }
  }

  /** Cuts each refused address in the tree to its origin, and drops the title that goes with it. */
  public static void mask(Policy policy, JsonNode tree) {
    if (tree instanceof ObjectNode object) {
      for (String key : ADDRESSES) {
        String url = object.path(key).stringValue("");
        if (!reveals(policy, url)) {
          object
              .put(
                  key,
                  Origin.of(url)
                      .map(origin -> origin + "/")
                      .orElseGet(() -> Addresses.bareOrigin(url)))
              .remove("urlFragment");
          if (object.has("title")) {
            object.put("title", "");
          }
        }
      }
    }
    tree.forEach(child -> mask(policy, child));
  }

  private static boolean reveals(Policy policy, String url) {
    return Origins.isBlank(url) || policy.reveals(url);
  }

  private synchronized boolean judgeRequest(Policy policy, String event, JsonNode parameters) {
    String id = parameters.path("requestId").asString("");
    JsonNode url =
        event.equals("Network.webSocketCreated")
            ? parameters.path("url")
            : parameters.path("request").path("url");
    if (url.isString()) {
      boolean loadsFrame =
          parameters
              .path("type")
              .asString(parameters.path("resourceType").asString(""))
              .equals("Document");
      if (reveals(policy, url.asString())
          && (loadsFrame || origins.reveal(policy, event, parameters))) {
        readable.add(id);
      } else {
        readable.remove(id);
      }
      if (readable.size() > MOST_REQUESTS) {
        readable.remove(readable.iterator().next());
      }
    }
    JsonNode before = parameters.path("redirectResponse");
    if (!reveals(policy, before.path("url").asString(""))) {
      empty(before);
    }
    return readable.contains(id);
  }

  private static void empty(JsonNode tree) {
    if (tree instanceof ObjectNode object) {
      object.remove(
          List.of(
              "postData",
              "postDataEntries",
              "payloadData",
              "data",
              "responseHeaders",
              "requestHeaders",
              "requestHeadersText"));
      if (object.has("headers")) {
        object.putObject("headers");
      }
    }
    tree.forEach(Withholding::empty);
  }

  private static void dropCredentials(JsonNode tree) {
    if (tree instanceof ObjectNode object) {
      object.remove("headersText");
      object.remove(
          object.propertyNames().stream()
              .filter(name -> CREDENTIALS.contains(Text.lower(name)))
              .toList());
      Stream.of("associatedCookies", "blockedCookies", "exemptedCookies")
          .filter(object::has)
          .forEach(object::putArray);
    }
    tree.forEach(Withholding::dropCredentials);
  }
}
