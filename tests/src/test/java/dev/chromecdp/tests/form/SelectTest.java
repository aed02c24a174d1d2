package dev.chromecdp.tests.form;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SelectTest extends BrowserTest {
  /** A dropdown whose behaviour each test sets through its options. */
  private static final String WIDGET =
      """
      <style>#box{border:1px solid;width:300px}#pop{position:absolute;top:80px;background:#fff;
      width:300px;max-height:200px;overflow:auto}#pop>div>div{height:20px}</style>
      <div id=box><span id=face></span><input id=f role=combobox aria-label=City aria-expanded=false></div>
      <div id=pop hidden><div id=rows></div></div>
      <script>
      const o = {all: ['Bergen', 'Oslo Airport', 'Oslo', 'Paris', 'Paris, Texas'], chosen: [], role: 'option', ...%s};
      const show = () => face.replaceChildren(...o.chosen.map(t => Object.assign(document.createElement('b'), {textContent: t})));
      const open = on => { pop.hidden = !on; f.ariaExpanded = on; };
      function draw() {
        let all = o.remote && !f.value ? [] : o.all.filter(t => t.toLowerCase().includes(f.value.toLowerCase()));
        if (o.hidesChosen) all = all.filter(t => !o.chosen.includes(t));
        if (o.creates && f.value) all.push(`Create "${f.value}"`);
        const first = o.virtual ? Math.floor(pop.scrollTop / 20) : 0;
        if (o.virtual) rows.style = `box-sizing:border-box;height:${all.length * 20}px;padding-top:${first * 20}px`;
        rows.replaceChildren(...all.slice(first, first + 12).map(t =>
          Object.assign(document.createElement('div'), {textContent: t, role: o.role, onclick: () => pick(t)})));
      }
      function pick(t) {
        const old = o.chosen;
        o.chosen = !o.multi ? [t] : old.includes(t) ? old.filter(c => c != t) : [...old, t];
        if (o.refuses) o.chosen = old;
        if (o.regrets) setTimeout(() => { o.chosen = old; show(); }, 100);
        f.value = ''; show(); open(!!o.multi);
      }
      f.readOnly = !o.search;
      f.onclick = () => { open(true); draw(); };
      f.oninput = () => o.remote ? setTimeout(draw, 300) : draw();
      f.onblur = () => o.closesOnBlur && open(false);
      f.onkeydown = e => { if (e.key == 'Escape') open(false); };
      pop.onmousedown = e => e.preventDefault();
      pop.onscroll = () => o.virtual && draw();
      show();
      </script>
      """;

  @Test
  void aNativeListPrefersAWholeLabelToAPartAndToAValue() {
    open(
        """
        <label>Floor <select id=s onchange="window.got=value"><option value=0>Ground<option value=2>1
        <option>2 upper<option value=3>2<option disabled>Roof<option value=old>&gt; 10 years
        <optgroup label=East><option value=e>Wing</optgroup><optgroup label=West><option value=w>Wing</select></label>
        """);
    assertEquals("native-select", ok("select", "Floor", "2").path("widget").asString());
    assertEquals("3", page("got"));
    assertEquals("Wing", ok("select", "Floor", "West > Wing").path("selected").asString());
    assertEquals("w", page("got"));
    ok("select", "Floor", "> 10 years");
    assertEquals("old", page("got"));
    ok("select", "Floor", "^Gr", "--option-match", "regex");
    assertHas(fails(ErrorCode.AMBIGUOUS_TARGET, "select", "Floor", "Wing"), "East > Wing");
    fails(ErrorCode.VALUE_REJECTED, "select", "Floor", "Roof");
    assertHas(
        fails(ErrorCode.TARGET_NOT_FOUND, "select", "Floor", "Cellar").path("options"), "Ground");
    fails(ErrorCode.USAGE, "select", "Floor", "(", "--option-match", "regex");
    assertEquals("0", page("s.value"));
  }

  @Test
  void aNativeListMayHoldSeveralOrTakeTheChoiceBack() {
    open(
        """
        <select id=m multiple aria-label=Many><option selected>A<option>B</select>
        <select aria-label=Stuck onchange="setTimeout(()=>value='A',50)"><option>A<option>B</select>
        <input id=d aria-label=Port list=l><datalist id=l><option value=OSL>Oslo</datalist>
        """);
    ok("select", "Many", "B");
    ok("select", "Port", "Oslo");
    assertEquals("2 OSL", page("m.selectedOptions.length + ' ' + d.value"));
    fails(ErrorCode.VALUE_REJECTED, "select", "Stuck", "B");
  }

  @Test
  void aDrawnListIsChosenFromAndLeftAsItWasOnAMiss() {
    open(WIDGET.formatted("{search: true, creates: true, chosen: ['Paris, Texas']}"));
    ok("select", "City", "Paris");
    assertHas(
        fails(ErrorCode.TARGET_NOT_FOUND, "select", "City", "Rome").path("options"), "Bergen");
    assertEquals("[\"Paris\",\"\",true]", page("[...o.chosen, f.value, pop.hidden]"));
  }

  @Test
  void twoPartialMatchesAreATie() {
    open(WIDGET.formatted("{}"));
    fails(ErrorCode.AMBIGUOUS_TARGET, "select", "City", "Osl");
    ok("select", "City", "berg");
    assertEquals("Bergen", page("o.chosen.join()"));
  }

  @Test
  void aSearchIsWaitedFor() {
    open(WIDGET.formatted("{search: true, remote: true}"));
    ok("select", "City", "Oslo");
    assertEquals("Oslo", page("o.chosen.join()"));
    ok("select", "City", "Bergen", "--filter", "erg");
    assertEquals("Bergen", page("o.chosen.join()"));
  }

  @Test
  void aVirtualListOfRowsWithoutRolesIsScrolled() {
    open(
        WIDGET.formatted(
            "{virtual: true, role: null, all: Array.from({length: 400}, (_, i) => 'Row ' + (399 -"
                + " i))}"));
    page(
        "pop.insertAdjacentHTML('afterbegin', '<p role=listbox"
            + " style=\"height:0;margin:0;overflow:hidden\"><i role=option>Row 39</i></p>')");
    ok("select", "City", "Row 39");
    assertEquals("Row 39", page("o.chosen.join()"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void whatIsChosenAlreadyStaysChosen(boolean hidden) {
    open(WIDGET.formatted("{multi: true, chosen: ['Oslo'], hidesChosen: %s}".formatted(hidden)));
    ok("select", "City", "Oslo");
    ok("select", "City", "Bergen");
    assertEquals("Oslo,Bergen,true", page("[o.chosen, pop.hidden].join()"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"refuses", "regrets"})
  void aChoiceThatThePageDoesNotKeepFails(String how) {
    open(WIDGET.formatted("{%s: true, chosen: ['Oslo Airport']}".formatted(how)));
    fails(ErrorCode.VALUE_REJECTED, "select", "City", "Oslo");
  }

  @Test
  void closingTheListLeavesItsDialogOpen() {
    open(
        "<dialog id=d style=height:300px>"
            + WIDGET.formatted("{multi: true, closesOnBlur: true}")
            + "</dialog><script>d.showModal()</script>");
    ok("select", "City", "Oslo");
    assertEquals("Oslo,true,true", page("[o.chosen, pop.hidden, d.open].join()"));
  }

  @Test
  void aHiddenNativeListIsChosenFromThroughItsStandIn() {
    open(
        WIDGET
            .formatted("{}")
            .replace("<div id=box>", "<select id=s hidden></select><div id=box>"));
    ok("select", "--by", "css", "#s", "Oslo");
    assertEquals("Oslo", page("o.chosen.join()"));
  }

  @Test
  void anOpenListDoesNotTieWithItsField() {
    open(WIDGET.formatted("{}"));
    page(
        "Object.assign(rows, {role: 'listbox', ariaLabel: 'City'}); f.setAttribute('aria-controls',"
            + " 'rows'); f.click()");
    ok("select", "City", "Oslo");
    assertEquals("Oslo", page("o.chosen.join()"));
  }

  @Test
  void aCascadeIsFollowedLevelByLevelInACrossSiteFrame() {
    site.serve(
        "/menu",
        """
        <button aria-haspopup=menu onclick="level(tree, [])">Export</button>
        <div id=pop style="position:absolute;display:flex"></div>
        <script>
        const tree = {Plain: {Plain: 0, CSV: 0}, Rich: {PDF: 0, CSV: 0}};
        function level(items, path) {
          while (pop.children[path.length]) pop.lastChild.remove();
          const menu = pop.appendChild(Object.assign(document.createElement('div'), {role: 'menu'}));
          for (const [name, more] of Object.entries(items)) menu.append(Object.assign(document.createElement('div'), {
            role: 'menuitem', textContent: name, onclick() {
              if (more) return setTimeout(level, 50, more, [...path, name]);
              parent.postMessage([...path, name].join(), '*');
              pop.replaceChildren();
            }}));
        }
        </script>
        """);
    open(
        "<iframe src='%s/menu'></iframe><script>onmessage = e => window.got = e.data</script>"
            .formatted(site.other()));
    assertEquals("menu", ok("select", "Export", "Rich > CSV").path("widget").asString());
    eventually("Rich,CSV", "window.got");
    ok("select", "Export", "Plain|Plain", "--sep", "|");
    eventually("Plain,Plain", "window.got");
    fails(ErrorCode.VALUE_REJECTED, "select", "Export", "Rich");
  }

  @Test
  void aListThatOnlyCssOpensIsFound() {
    open(
        """
        <style>ul{display:none;position:absolute;margin:0}div:focus-within ul{display:block}</style>
        <div><span id=v tabindex=0>Choose</span>
        <ul><li>Tea<li>Coffee</ul></div>
        <script>document.querySelector('ul').onmousedown = e => e.preventDefault();
        document.querySelector('ul').onclick = e => { v.textContent = e.target.textContent; v.blur(); }</script>
        """);
    ok("select", "--by", "css", "#v", "Coffee");
    assertEquals("Coffee", page("v.textContent"));
  }

  @Test
  void aListWhoseNameHasItsValueIsFoundByItsLabel() {
    open(
        """
        <span id=l onclick=b.focus()>Country</span>
        <button id=b aria-haspopup=listbox aria-labelledby="b l" onclick="list.hidden=false">Chad</button>
        <ul id=list role=listbox aria-labelledby=l hidden onclick="b.textContent=event.target.textContent;hidden=true">
        <li role=option>Chad<li role=option>Peru</ul>\
        """);
    ok("select", "Country", "Peru");
    assertEquals("Peru", page("b.textContent"));
  }
}
