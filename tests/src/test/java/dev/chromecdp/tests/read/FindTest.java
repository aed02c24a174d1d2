package dev.chromecdp.tests.read;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class FindTest extends BrowserTest {
  private static final String INVOICES =
      """
      <table><tr><td>Invoice 41020<td><button onclick="gone=41020">Delete</button>
      <tr><td>Invoice 4102<td><button onclick="gone=4102">Delete</button></table>\
      """;

  private JsonNode best(String... arguments) {
    return ok(Stream.concat(Stream.of("find"), Stream.of(arguments)).toArray(String[]::new))
        .path("matches")
        .path(0);
  }

  @Test
  void wordsAndRoleWordsChooseTheElement() {
    open(
        """
        <h2>Login</h2><a href=/h>Login help</a><button>Sign in to your account</button><button>+</button>
        <input type=search placeholder="Search docs"><div><span>Cost centre</span><input value=41></div>
        <div id=d>Résumé</div><script>d.addEventListener('click', () => {})</script>\
        """);
    assertEquals("Sign in to your account", best("login button").path("name").asString());
    assertEquals("searchbox", best("search bar").path("role").asString());
    assertEquals("41", best("cost centre field").path("value").asString());
    assertEquals("+", best("+ button").path("name").asString());
    assertEquals("clickable", best("resume").path("role").asString());
    assertEquals("link", best("login", "--role", "link").path("role").asString());
    assertEquals(0, ok("find", "zebra button").path("count").asInt());
  }

  @Test
  void aRowTellsEqualButtonsApartAndTheRefIsClicked() {
    open(INVOICES);
    JsonNode found = best("delete 4102");
    assertEquals(found.path("ref"), best("delete", "--region", "invoice 4102").path("ref"));
    ok("click", found.path("ref").asString());
    assertEquals("4102", page("gone"));
  }

  @Test
  void flagsNarrowAndWiden() {
    open(INVOICES + "<button hidden>Delete all</button>");
    assertEquals(2, ok("find", "delete").path("count").asInt());
    assertEquals(1, ok("find", "delete", "--dedupe").path("count").asInt());
    assertTrue(ok("find", "delete", "--limit", "1").path("truncated").asBoolean());
    assertHas(ok("find", "delete", "--all").path("matches").path(2), "\"visible\":false");
    assertEquals(2, ok("find", "delete", "--all", "--min-score", "0.6").path("count").asInt());
    assertHas(ok("find", "delete", "--region", "nowhere"), "\"region_found\":false");
    fails(ErrorCode.USAGE, "find", " ");
    fails(ErrorCode.USAGE, "find", "x", "--min-score", "2");
  }

  @Test
  void centresAreInTheTabsViewportAndNothingScrolls() {
    site.serve(
        "/inner",
        "<body style=margin:0><button style='width:100px;height:40px;display:block'>Pay</button>");
    open(
        """
        <iframe src=$OTHER/inner style="position:absolute;left:200px;top:100px;border:0"></iframe>
        <button>Under</button><div id=veil style="position:fixed;left:0;top:0;width:150px;height:50px"></div>
        <button style="position:absolute;top:5000px">Far</button>\
        """);
    assertEquals("{\"x\":250,\"y\":120}", best("pay").path("center").toString());
    assertHas(
        ok("inspect", "--by", "name", "Pay"),
        "\"box\":{\"x\":200,\"y\":100,\"width\":100,\"height\":40}");
    assertTrue(best("under").path("occluded").asBoolean());
    assertTrue(best("far").path("offscreen").asBoolean());
    assertEquals("0", page("scrollY"));
  }

  @Test
  void whatIsBehindAModalComesLast() {
    open(
        "<button>Save</button><dialog id=d><button>Save"
            + " draft</button></dialog><script>d.showModal()</script>");
    JsonNode matches = ok("find", "save").path("matches");
    assertEquals("Save draft", matches.path(0).path("name").asString());
    assertTrue(matches.path(1).path("occluded").asBoolean());
  }
}
