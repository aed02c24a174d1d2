package dev.chromecdp.plugin.crawl;

import dev.chromecdp.core.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One property of a user's schema.
 *
 * @param many whether it is a list of such values
 * @param parts an object's own properties
 */
record Field(String name, Type type, boolean many, List<Field> parts) {
  private static final Pattern NOISE = Pattern.compile("[^\\p{L}\\p{N}]");

  /** What users call a thing, then what schema.org, OpenGraph and style sheets call it. */
  private static final List<String> SYNONYMS =
      List.of(
          "name title headline heading productname: name headline title",
          "description summary excerpt: description summary excerpt abstract",
          "price cost: price lowprice priceamount",
          "currency pricecurrency: pricecurrency currency",
          "image img photo picture thumbnail imageurl: image thumbnailurl thumbnail",
          "url link href: url",
          "rating stars ratingvalue: ratingvalue rating",
          "reviewcount ratingcount: reviewcount ratingcount",
          "date published datepublished publishedat publisheddate: datepublished publishedtime date"
              + " startdate dateposted uploaddate",
          "modified updated datemodified updatedat: datemodified modifiedtime",
          "author byline: author creator byline",
          "tags keywords: keywords tags tag",
          "phone telephone: telephone phone",
          "ingredients: recipeingredient");

  enum Type {
    ANY,
    STRING,
    NUMBER,
    INTEGER,
    BOOLEAN,
    OBJECT
  }

  /** A name without its case and punctuation. */
  static String key(String name) {
    return NOISE.matcher(Text.lower(name)).replaceAll("");
  }

  /** The keys under which a page may have it, the best first. */
  List<String> keys() {
    return Stream.concat(Stream.of(key(name)), synonyms().stream()).distinct().toList();
  }

  /** The usual name of what it is, such as {@code name} for {@code headline}. */
  String kind() {
    return synonyms().stream().findFirst().orElse(key(name));
  }

  private List<String> synonyms() {
    return TABLE.getOrDefault(key(name), List.of());
  }

  private static final Map<String, List<String>> TABLE = table();

  private static Map<String, List<String>> table() {
    Map<String, List<String>> table = new HashMap<>();
    for (String line : SYNONYMS) {
      String[] sides = line.split(": ", 2);
      Stream.of(sides[0].split(" ")).forEach(ours -> table.put(ours, List.of(sides[1].split(" "))));
    }
    return table;
  }
}
