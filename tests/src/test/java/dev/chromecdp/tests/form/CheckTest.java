package dev.chromecdp.tests.form;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import org.junit.jupiter.api.Test;

class CheckTest extends BrowserTest {
  @Test
  void aControlIsClickedOnlyIfItHasToBe() {
    open("<label><input id=c type=checkbox hidden onclick='n++'>Gift</label><script>n=0</script>");
    assertEquals("checked: #c", text("check", "#c").replaceFirst("^\\S+ ", ""));
    assertTrue(ok("check", "--by", "text", "Gift").path("checked").asBoolean());
    assertEquals("true,1", page("[c.checked, n].join()"));
    ok("uncheck", "#c");
    assertEquals("false,2", page("[c.checked, n].join()"));
  }

  @Test
  void drawnMixedLateAndRedrawnControlsReachTheState() {
    open(
        """
        <button id=s role=switch aria-checked=false onclick="setTimeout(()=>ariaChecked=true,200)">Wifi</button>
        <input id=m type=checkbox><script>m.indeterminate=true</script>
        <div style="width:40px;height:20px" onclick="z.checked=true"><input id=z type=checkbox style="width:0;height:0;margin:0"></div>
        <p><input id=r type=checkbox onchange="parentNode.innerHTML='<input id=r type=checkbox checked>'"></p>
        """);
    ok("check", "#s");
    ok("uncheck", "#m");
    ok("check", "#z");
    ok("check", "#r");
    assertEquals(
        "true,false,false,true,true",
        page("[s.ariaChecked, m.checked, m.indeterminate, z.checked, r.checked].join()"));
  }

  @Test
  void aStateThatIsNotReachedIsAFailure() {
    open(
        """
        <input id=late type=checkbox onchange="setTimeout(()=>checked=false,100)">
        <p><input id=redrawn type=checkbox onchange="parentNode.innerHTML='<input id=redrawn type=checkbox>'"></p>
        <input id=radio type=radio checked><button id=b onclick="window.clicked=1">Buy</button>
        <input id=off type=checkbox disabled>
        """);
    fails(ErrorCode.VALUE_REJECTED, "check", "#late");
    fails(ErrorCode.VALUE_REJECTED, "check", "#redrawn");
    fails(ErrorCode.VALUE_REJECTED, "uncheck", "#radio");
    fails(ErrorCode.VALUE_REJECTED, "check", "#b");
    assertHas(fails(ErrorCode.TARGET_TIMEOUT, "check", "#off", "--timeout", "1s"), "disabled");
    assertEquals("undefined", page("window.clicked"));
  }
}
