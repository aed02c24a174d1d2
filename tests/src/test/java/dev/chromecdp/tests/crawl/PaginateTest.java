package dev.chromecdp.tests.crawl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.testkit.Site;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PaginateTest extends BrowserTest {
  private static String each(JsonNode result, String pointer) {
    return result
            .path("pages")
            .valueStream()
            .map(page -> page.path("result").at(pointer))
            .toList()
            .toString()
            .replace("\"", "")
        + " "
        + result.path("stopped").asString();
  }

  @Test
  void nextIsClickedUntilItIsDisabledAndNoSpinnerIsRead() {
    open(
        """
        <main>page 1</main><button>Next</button><script>
        const [main, next] = document.body.children, own = setTimeout;
        let n = 1;
        next.onclick = () => {
          main.textContent = 'Loading';
          setTimeout(() => { main.textContent = 'page ' + ++n; next.disabled = n === 3; }, 300);
        };
        </script>
        """);
    assertEquals(
        "[page 1, page 2, page 3] no_next",
        each(ok("paginate", "--by", "name", "--next", "Next", "--", "text", "main"), "/text"));
    eventually("true", "own === setTimeout");
    assertLacks(ok("journal"), "\"click\"");
  }

  @Test
  void linksAndTemplatesEndAtARepeatOrAMissingPage() {
    site.serve("/2", "<p>two</p><a href=/1>on</a>");
    open("/1", "<p>one</p><a href=/2>on</a>");
    assertEquals(
        "[one, two] repeated", each(ok("paginate", "--next", "a", "--", "text", "p"), "/text"));
    String template = site.origin() + "/{page}";
    assertEquals(
        "[one, two] not_found",
        each(ok("paginate", "--url-template", template, "--", "text", "p"), "/text"));

    site.serve("/3", exchange -> Site.answer(exchange, 500, "text/html", "oops"));
    JsonNode partial = envelope(1, "paginate", "--url-template", template, "--", "text", "p");
    assertEquals("[one, two] failed", each(partial.path("result"), "/text"));
  }

  @Test
  void scrollingGivesEachEntryOnce() {
    open(
        """
        <style>li { height: 90vh }</style><ul></ul><p id=end>.</p><script>
        const list = document.querySelector('ul');
        const add = () => { for (const _ of 'ab') list.innerHTML += `<li>row ${list.children.length}`; };
        add();
        new IntersectionObserver(([end]) => end.isIntersecting && list.children.length < 6 && setTimeout(add, 50)).observe(end);
        </script>
        """);
    assertEquals("[2, 4, 6] end", each(ok("paginate", "--scroll", "--", "count", "li"), "/count"));
    ok("nav", site.origin() + "/page?again");
    page("document.head.innerHTML += '<style>li::after { content: none }</style>'");
    page(
        "new MutationObserver(() => list.querySelectorAll('li:not(.name)').forEach(li =>"
            + " li.className = 'name')).observe(list, {childList: true}); add()");
    assertEquals(
        "[[{name:row 0},{name:row 1},{name:row 2},{name:row 3}], [{name:row 4},{name:row 5}]] end",
        each(
            ok(
                "paginate",
                "--scroll",
                "--",
                "extract",
                "--multiple",
                "--schema",
                "{\"name\":\"string\"}"),
            "/items"));
  }

  @Test
  void onlyAReadingVerbIsRun() {
    open("<button onclick='this.id = \"hit\"'>Next</button>");
    fails(ErrorCode.USAGE, "paginate", "--next", "button", "--", "click", "button");
    fails(ErrorCode.USAGE, "paginate", "--next", "button", "--", "txet");
    assertEquals("", page("document.querySelector('button').id"));
  }
}
