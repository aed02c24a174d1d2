package dev.chromecdp.tests.crawl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ExtractTest extends BrowserTest {
  private static final String PRODUCT = "{\"name\":\"string\",\"price\":\"number\"}";

  private String data(String schema) {
    return ok("extract", "--schema", schema).path("data").toString();
  }

  @Test
  void eachFieldComesFromTheFirstSourceThatHasIt() {
    open(
        """
        <meta property="og:title" content="Pot | Shop"><meta property="og:description" content="Holds tea">
        <script type="application/ld+json">{broken</script>
        <script type="application/ld+json">{"@graph": [
          {"@type": "Organization", "@id": "#acme", "name": "Acme"},
          {"@type": "Product", "name": "Pot", "brand": {"@id": "#acme"},
           "isRelatedTo": {"name": "Cup", "price": 3},
           "offers": [{"price": "19.50", "availability": "https://schema.org/InStock"}]}]}</script>
        <div itemscope itemtype="https://schema.org/Product"><span itemprop=sku>P-1</span></div>
        <dl><dt>Net weight<dd>1,250 g</dl>
        """);
    JsonNode result =
        ok(
            "extract",
            "--schema",
            """
            {"type": "object", "properties": {"title": {"type": "string"}, "price": {"type": "number"},
             "brand": {"properties": {"name": {}}}, "availability": {"type": "boolean"}, "sku": {},
             "description": {}, "net_weight": {"type": "integer"}, "colour": {}}}
            """);
    assertEquals(
        "{'title':'Pot','price':19.5,'brand':{'name':'Acme'},'availability':true,'sku':'P-1',"
            + "'description':'Holds tea','net_weight':1250,'colour':null}",
        result.path("data").toString().replace('"', '\''));
    assertEquals("[\"colour\"]", result.path("fields_missing").toString());
    assertEquals(4, result.path("strategies").size());
  }

  @Test
  void structureGivesWhatAPersonSees() {
    open(
        """
        <html lang=de><nav><span class=price>0,00 €</span></nav><h1>Kanne</h1>
        <p class=price hidden>5 €<p class="price old-price">1.499 €<p class=product-price>1.299 €
        <input type=password id=password value=hunter2><p class=stock>many
        """);
    assertEquals("{\"name\":\"Kanne\",\"price\":1299}", data(PRODUCT));
    assertEquals("{\"password\":null}", data("{\"password\":\"string\"}"));
    assertHas(
        ok("extract", "--schema", "{\"stock\":\"number\"}").path("validation_errors"), "many");
  }

  @Test
  void listsAreFoundInCardsTablesAndLinkedData() {
    String rows = "[{\"name\":\"Pot\",\"price\":19.5},{\"name\":\"Cup\",\"price\":4}]";
    for (String html :
        List.of(
            "<ul><li><a href=/a>Home</a><li><a href=/b>Shop</a><li><a"
                + " href=/c>Help</a></ul><div><div class=card><h3>Pot</h3>$19.50</div><div"
                + " class=card><h3>Cup</h3>$4</div></div>",
            "<table><tr><th>Price<th>Name<tr><td>19.50<td>Pot<tr><td>4<td>Cup</table>",
            "<script type=application/ld+json>{\"@type\":\"ItemList\",\"itemListElement\":["
                + "{\"item\":{\"name\":\"Pot\",\"offers\":{\"price\":19.5}}},"
                + "{\"item\":{\"name\":\"Cup\",\"offers\":{\"price\":4}}}]}</script>")) {
      open(html);
      assertEquals(
          rows, ok("extract", "--multiple", "--schema", PRODUCT).path("items").toString(), html);
    }
  }

  @Test
  void csvKeepsTextFromBecomingAFormula() throws IOException {
    open("<h1>Shop</h1><div class=row><h2>=1+1</h2>-$3</div><div class=row><h2>Cup</h2></div>");
    ok("extract", "--multiple", "--schema", PRODUCT, ".row", "-o", "rows.csv");
    assertEquals(
        "name,price\n'=1+1,-3\nCup,\n",
        Files.readString(home.resolve("rows.csv")).replace("\"", ""));
  }

  @Test
  void aSchemaThatAsksForNothingIsRefused() {
    for (String schema : List.of("", "{", "[]", "{\"type\":\"object\"}", "{\"a\":\"money\"}")) {
      fails(ErrorCode.USAGE, "extract", "--schema", schema);
    }
  }
}
