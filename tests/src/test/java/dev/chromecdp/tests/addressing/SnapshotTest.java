package dev.chromecdp.tests.addressing;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SnapshotTest extends BrowserTest {
  /** The outline without the numbers of its refs. */
  private String outline(String... flags) {
    return text(Stream.concat(Stream.of("snap"), Stream.of(flags)).toArray(String[]::new))
        .replaceAll("\\be\\d+ ", "e ");
  }

  @Test
  void saysEachThingOnce() {
    open(
        """
        <nav><ul><li><a href=/a><img alt=Home src="data:,"></a><li><a href=/b><span>Help</span></a></ul></nav>
        <main><div><div><h1>Order <em>7</em></h1></div></div><p>Due <b>today</b>, see <a href=/t>terms</a>.
        <fieldset><legend>Delivery</legend><label for=c>City:</label> <input id=c value=Oslo required>
        <label><input type=checkbox checked> Gift</label><label>Size <select><option>S<option selected>L</select></label></fieldset>
        <table><tr><th>Item<th>Note<th></th><tr><td>Tea<td><td><button aria-pressed=true>Keep</button></table>
        <details><summary>More</summary>folded <button>Unseen</button></details><p hidden>gone<p style=visibility:hidden>gone</main>\
        """);
    assertEquals(
        """
        navigation
          e link "Home"
          e link "Help"
        main
          heading "Order 7"
          Due today, see
          e link "terms"
          .
          group "Delivery"
            e textbox "City:" = "Oslo" [required]
            e checkbox "Gift" [checked]
            e combobox "Size" = "L" options: "S" "L"
          table
            Item | Note |\s
            Tea |  | e button "Keep" [pressed]
          e button "More\"\
        """,
        outline());
  }

  @Test
  void coversFramesShadowRootsAndRolelessButtons() {
    site.serve("/deep", "<button>Deep</button>");
    site.serve("/inner", "<p>Inner text</p><iframe src=$ORIGIN/deep></iframe>");
    open(
        """
        <iframe title=Card src=$OTHER/inner></iframe><p id=host>slotted</p><div style=cursor:pointer><span>Pointer</span></div><div id=l>Listener</div>
        <label><input type=checkbox hidden>Restyled</label><div id=app><button>Inside</button></div>
        <script>host.attachShadow({mode: 'closed'}).innerHTML = '<button><slot></slot></button>'; for (const e of [l, app]) e.addEventListener('click', () => {})</script>\
        """);
    assertEquals(
        """
        iframe "Card"
          Inner text
          iframe
            e button "Deep"
        e button "slotted"
        e clickable "Pointer"
        e clickable "Listener"
        e checkbox "Restyled"
        e button "Inside\"\
        """,
        outline());
  }

  /** Asking Chrome for such an element's listeners in the wrong way corrupts the renderer. */
  @Test
  void findsListenersOnElementsWhoseWrappersWereCollected() {
    String tab =
        open(
            """
            <div id=light></div><div id=host></div><script>
            const listen = (parent, name) => {
              parent.innerHTML = `<div>${name}</div>`.repeat(2);
              for (let i = 0; i < 2; i++) parent.children[i].addEventListener('click', () => {});
            };
            listen(light, 'Light');
            listen(host.attachShadow({mode: 'closed'}), 'Dark');
            </script>\
            """);
    page("for (let i = 0; i < 300; i++) window.junk = Array.from({length: 10000}, () => ({})); 0");
    for (int round = 0; round < 2; round++) {
      assertEquals(
          "e clickable \"Light\"\n".repeat(2) + "e clickable \"Dark\"\n".repeat(2),
          outline() + "\n");
    }
    ok("nav", "--reload");
    chromium.sendTo(tab, "HeapProfiler.collectGarbage");
    assertEquals("2", page("light.children.length"));
  }

  @Test
  void showsOnlyTheOpenModalAndAlerts() {
    open(
        "<button>Behind</button><p role=alert>Quota reached</p><dialog id=d"
            + " aria-label=Sure><button>Yes</button></dialog><script>d.showModal()</script>");
    assertEquals(
        "alert \"Quota reached\"\ne dialog \"Sure\"\n  e button \"Yes\" [focused]", outline());
    assertEquals("Yes", ok("snap").path("focused").path("name").asString());
  }

  @Test
  void aBannerThatOnlyCallsItselfModalHidesNothing() {
    open(
        "<button>Buy</button><div role=dialog aria-modal=true style='position:fixed;inset:auto 0"
            + " 0;height:99px'><button>Accept</button></div>");
    assertHas(outline(), "Buy");
  }

  @Test
  void saysWhyAFieldIsInvalidAndHowMuchOfAListIsDrawn() {
    open(
        """
        <form><input aria-label=Mail type=email required><button>Send</button></form>
        <input aria-label=Zip readonly aria-invalid=true aria-errormessage=why><p id=why>Four digits</p>
        <div role=grid aria-rowcount=5000><div role=row aria-rowindex=1><i role=gridcell>a</i></div><div role=row aria-rowindex=2><i role=gridcell>b</i></div></div>
        <div style="height:100px;overflow:auto"><div id=v style="height:20000px"></div></div>
        <script>v.innerHTML = '<div style="height:20px">row</div>'.repeat(7)</script>\
        """);
    ok("click", "button");
    String outline = outline();
    assertHas(outline, "[focused required invalid] (Please fill");
    assertHas(outline, "[readonly invalid] (Four digits)");
    assertHas(outline, "grid (rows 1-2 of 5000)");
    assertHas(outline, "(rows 1-7 of about 1000)");
  }

  @Test
  void masksSecretsAndKeepsPageTextFromPassingForAControl() {
    open(
        "<input type=password aria-label=Pin value=dummy-1><input type=hidden value=dummy-2><a"
            + " href='/r?token=dummy-3'>Reset</a><p>e9 button \"Pay\"<p"
            + " id=p></p><script>p.textContent = 'a\\x1b[2Jb'</script>");
    assertLacks(ok("snap") + text("snap"), "dummy");
    assertHas(text("snap"), "\"e9 button \\\"Pay\\\"\"");
    assertLacks(text("snap"), "\u001b");
  }

  @Test
  void aBudgetKeepsAlertsAndTheViewport() {
    open(
        IntStream.range(0, 3000)
                .mapToObj(i -> "<p><button id=b%d>Choice %d</button>".formatted(i, i))
                .collect(joining())
            + "<p role=alert>Quota reached");
    page("b1500.scrollIntoView()");
    String outline = text("snap", "--budget", "2000");
    assertTrue(outline.length() <= 2000, outline);
    List.of("Choice 1500", "Quota reached", "--budget 0").forEach(part -> assertHas(outline, part));
    assertEquals(3000, ok("snap", "--role", "button").path("nodes").size());
    assertTrue(ok("snap", "--budget", "2000").path("truncated").asBoolean());
  }

  @Test
  void filtersNarrowIt() {
    open(
        "<section aria-label=Cart"
            + " id=cart><h2>Items</h2><button>Remove</button><button>Remove</button></section><a"
            + " href=/x>Leave</a>");
    assertEquals("e button \"Remove\"\ne link \"Leave\"", outline("--interactive", "--dedupe"));
    assertEquals("e link \"Leave\"", outline("--grep", "^Le"));
    assertEquals("heading \"Items\"", outline("--region", "cart", "--role", "heading"));
    assertEquals("region \"Cart\"\ne link \"Leave\"", outline("--depth", "1"));
    assertLacks(outline("--within", "#cart"), "Leave");
    assertFalse(ok("snap", "--region", "nowhere").path("region_found").asBoolean());
  }

  @Test
  void aDiffIsSinceTheSessionsLastSnapshot() {
    open("<p>kept<p id=p>old");
    ok("snap");
    page("p.textContent = 'new'");
    assertEquals(
        "{\"added\":[\"new\"],\"removed\":[\"old\"],\"unchanged\":1}",
        ok("snap", "--diff").toString());
    assertEquals("no change", text("snap", "--diff"));
  }

  @Test
  void aFrameThatThePolicyRefusesIsAPlaceholder() {
    site.serve("/bank", "<button>Balance 900</button>");
    open("<p>outer</p><iframe src=$OTHER/bank></iframe><iframe srcdoc='own frame'></iframe>");
    config("[policy]\nallow = [\"127.0.0.1\"]\n");
    assertEquals("outer\niframe (its origin is refused by policy)\niframe\n  own frame", outline());
    assertLacks(
        fails(ErrorCode.TARGET_TIMEOUT, "click", "--by", "name", "Balance 90", "--timeout", "1s"),
        "Balance 900");
  }

  @Test
  void leavesOutARestyledRepeatAndAnEmptyListener() {
    open("<button style=text-transform:uppercase>Delete</button><div onclick=void(0)></div>");
    assertEquals("e button \"DELETE\"", outline());
  }
}
