package dev.chromecdp.tests.read;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import org.junit.jupiter.api.Test;

class GridTest extends BrowserTest {
  @Test
  void spansAreRepeatedAndFieldsGiveTheirValues() {
    open(
        """
        <table><thead><tr><th rowspan=2>Name<th colspan=2>Q1<tr><th>Jan<th>Feb
        <tbody><tr><th>Ann<td rowspan=9>1<td><input value=7> h
        <tr><th>Bo<td><input type=checkbox checked><input type=hidden value=secret>
        <tr hidden><td>no<tbody><tr><td><img alt=Total width=9 height=9><td colspan=99><select><option>a<option selected>b</select></table>\
        """);
    assertEquals(
        """
        {"headers":["Name","Q1 / Jan","Q1 / Feb"],"rows":[["Ann","1","7 h"],["Bo","1","[x]"],["Total","b","b"]],"count":3}\
        """,
        ok("grid").toString());
  }

  @Test
  void aTableIsChosenByNameOrderRefOrSelector() {
    site.serve("/inner", "<table aria-label=Framed><tr><td>3</table>");
    open(
        """
        <button>Orders</button><table><tr><td>1</table>
        <div id=w><table><caption>Orders</caption><tr><td><button>2</button></table></div>
        <table aria-label=Empty></table><iframe src=$OTHER/inner></iframe>\
        """);
    assertEquals("1", text("grid"));
    assertEquals("2", text("grid", "Orders"));
    assertEquals("2", text("grid", "ord", "--match", "contains"));
    assertEquals("2", text("grid", "--nth", "2"));
    assertEquals("2", text("grid", "--by", "css", "#w"));
    assertEquals("2", text("grid", ok("inspect", "#w button").path("ref").asString()));
    assertEquals("3", text("grid", "Framed"));
    assertEquals("{\"headers\":[],\"rows\":[],\"count\":0}", ok("grid", "Empty").toString());
    assertHas(fails(ErrorCode.TARGET_TIMEOUT, "grid", "Order", "--timeout", "1s"), "Framed");
    fails(ErrorCode.TARGET_NOT_FOUND, "grid", "--by", "css", "button");
  }

  @Test
  void pinnedColumnsAreJoinedAndAVirtualGridSaysSo() {
    open(
        """
        <div role=grid aria-rowcount=500>
          <div role=rowgroup><div role=row aria-rowindex=1><span role=columnheader aria-colindex=1>Id</span><span role=columnheader aria-colindex=2>Sum</span></div></div>
          <div role=rowgroup>
            <div role=row aria-rowindex=42><span role=gridcell aria-colindex=2>20</span></div>
            <div role=row aria-rowindex=41><span role=gridcell aria-colindex=2>10</span></div></div>
          <div role=rowgroup>
            <div role=row aria-rowindex=41><span role=gridcell aria-colindex=1>a</span></div>
            <div role=row aria-rowindex=42><span role=gridcell aria-colindex=1>b</span></div></div></div>\
        """);
    assertEquals(
        """
        {"headers":["Id","Sum"],"rows":[["a","10"],["b","20"]],"count":2,"partial":"rows 41-42 of 500"}\
        """,
        ok("grid").toString());
  }

  @Test
  void unnumberedPartsAreJoinedByWhereTheyAreDrawn() {
    open(
        """
        <div role=grid style=display:flex>
          <div><div role=row><span role=gridcell>a</span></div><div role=row><span role=gridcell>b</span></div></div>
          <div><div role=row><span role=gridcell>1</span></div><div role=row><span role=gridcell>2</span></div></div></div>\
        """);
    assertEquals("a\t1\nb\t2", text("grid"));
  }

  @Test
  void aTableOfHeadersIsJoinedToTheRowsBelowIt() {
    open(
        "<table width=300><thead><tr><th>A<th>B</table><div><table"
            + " width=300><tr><td>1<td>2</table></div>");
    assertEquals("A\tB\n1\t2", text("grid"));
  }
}
