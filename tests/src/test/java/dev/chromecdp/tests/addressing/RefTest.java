package dev.chromecdp.tests.addressing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import org.junit.jupiter.api.Test;

class RefTest extends BrowserTest {
  private String ref(String name) {
    return ok("snap")
        .path("nodes")
        .valueStream()
        .filter(node -> node.has("ref") && node.path("name").asString("").equals(name))
        .findFirst()
        .orElseThrow()
        .path("ref")
        .asString();
  }

  @Test
  void staysTheSameWhileItsElementDoes() {
    open("<ul id=l><li>old <button onclick=\"window.deleted='old'\">Delete</button></ul>");
    String ref = ref("Delete");
    page("l.insertAdjacentHTML('beforeend', '<li>new <button>Delete</button>')");
    assertEquals(ref, ref("Delete"));
    page("l.append(l.firstChild)");
    ok("click", ref);
    assertEquals("old", page("deleted"));
  }

  @Test
  void goesStaleWhenTheNameChanges() {
    open("<button id=b onclick='window.did=1'>Save draft</button>");
    String ref = ref("Save draft");
    page("b.textContent = 'Delete account'");
    assertEquals(
        "Delete account",
        fails(ErrorCode.STALE_REF, "click", ref).path("now").path("name").asString());
    assertEquals("undefined", page("window.did"));
    assertNotEquals(ref, ref("Delete account"));
  }

  @Test
  void goesStaleWhenItsRowIsReusedForAnotherRecord() {
    open(
        "<table><tr><td>1<td id=who>Acme<td><button"
            + " onclick='window.did=1'>Delete</button></table>");
    String ref = ref("Delete");
    page("who.textContent = 'Globex'");
    fails(ErrorCode.STALE_REF, "click", ref);
    assertEquals("undefined", page("window.did"));
  }

  @Test
  void isNeverReusedInATab() {
    open("<button onclick='window.did=1'>Go</button>");
    String first = ref("Go");
    ok("nav", "--reload");
    assertNotEquals(first, ref("Go"));
    fails(ErrorCode.STALE_REF, "click", first);
    assertEquals("undefined", page("window.did"));
  }

  @Test
  void outlivesTheProcessThatGaveItOut() {
    open("<button onclick='window.did=1'>Go</button>");
    String first = ref("Go");
    reconnect();
    ok("click", first);
    assertEquals("1", page("did"));
    ok("nav", "--reload");
    assertNotEquals(first, ref("Go"));
  }
}
