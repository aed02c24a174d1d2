package dev.chromecdp.tests.form;

import static dev.chromecdp.core.Masking.MARK;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Json;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SecretTest extends BrowserTest {
  private String typed(String secret, String... more) {
    variables.put("CHROME_CDP_SECRET_PIN", secret);
    String out =
        text(
            Stream.concat(Stream.of("fill", "--secret", "PIN"), Stream.of(more))
                .toArray(String[]::new));
    variables.clear();
    return out;
  }

  @Test
  void isTypedAndThenShownNowhere() throws IOException {
    String secret = "Kx9 \"é&<Vb4";
    open(
        """
        <input id=t><p id=p></p><p id=long></p><script>
        t.oninput = () => {
          document.title = p.textContent = t.value;
          long.innerHTML = '<button></button>';
          long.firstChild.textContent = 'x'.repeat(94) + ' ' + t.value + ' y'.repeat(300);
          console.log({ note: t.value }, t.value);
          history.replaceState(0, '', '?' + new URLSearchParams({ q: t.value }));
          window.sent = fetch('/echo?q=' + encodeURIComponent(t.value) + '&raw=' + t.value, { method: 'POST', body: JSON.stringify({ q: t.value }) });
        };</script>\
        """);
    List<String> all = new ArrayList<>(List.of(typed(secret, "#t", "--diff")));
    assertEquals(secret, page("sent.then(() => t.value)"));
    for (String line :
        List.of(
            "snap",
            "text body",
            "html",
            "value #t",
            "list",
            "console",
            "eval t.value",
            "find button",
            "net --body --no-redact",
            "net --body --no-redact --har a.har",
            "count --by text " + "Kx9…",
            "journal")) {
      all.add(text(line.split(" ")));
      all.add(ok(line.split(" ")).toString());
    }
    all.add(fails(ErrorCode.USAGE, "click", "::" + secret).toString());
    all.add(streamed("[\"eval\",\"t.value\"]", "session").lines().toString());
    all.add(Json.parse(Files.readString(home.resolve("a.har"))).toString());
    all.forEach(out -> Stream.of("Kx9", "Vb4").forEach(part -> assertLacks(out, part)));
    assertHas(all.getLast(), MARK);
    assertEquals(MARK, ok("eval", "t.value").path("value").asString());
  }

  @Test
  void aPictureShowsBulletsUntilSomethingElseIsFilledIn() {
    open("<input id=t style='caret-color:transparent'>");
    typed("Wm-Pq-Wm-1", "#t");
    byte[] first = run("screenshot", "-o", "-").out();
    typed("il-ji-il-2", "#t");
    assertArrayEquals(first, run("screenshot", "-o", "-").out());
    assertEquals("plain", ok("fill", "#t", "plain").path("value").asString());
    assertEquals("none", page("getComputedStyle(t).webkitTextSecurity"));
  }

  @Test
  void goesIntoARowOfBoxesAndMayBeRegrouped() {
    open(
        "<p>%s</p><input id=t oninput=\"value=value.replace(/(....)(?=.)/g,'$1-')\">"
            .formatted("<input maxlength=1>".repeat(6)));
    typed("730958", "p input");
    assertEquals(
        "730958", page("[...document.querySelectorAll('p input')].map(i => i.value).join('')"));
    assertFalse(text("snap").matches("(?s).*\"[3958]\".*"), () -> text("snap"));
    typed("902817364554", "#t");
    assertEquals("9028-1736-4554", page("t.value"));
    assertEquals(MARK, ok("eval", "t.value").path("value").asString());
  }

  @Test
  void aRefusalShowsNoPartOfIt() {
    open("<input id=t oninput='value=value.slice(0,7)'>");
    variables.put("CHROME_CDP_SECRET_PIN", "Ty5-cut-short");
    assertLacks(fails(ErrorCode.VALUE_REJECTED, "fill", "--secret", "pin", "#t"), "Ty5");
    assertHas(fails(ErrorCode.USAGE, "fill", "--secret", "OTHER", "#t"), "CHROME_CDP_SECRET_OTHER");
    fails(ErrorCode.USAGE, "fill", "--secret", "PIN", "#t", "too");
    fails(ErrorCode.USAGE, "fill", "#t");
    assertEquals("", page("t.value"));
  }
}
