package dev.chromecdp.addressing.snapshot;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A control, a run of text, or something that groups them. What it has none of is "" or empty.
 *
 * @param note what else is worth knowing: why it is invalid, or which of its rows are drawn
 * @param inView whether it is in the viewport, which is measured only when a budget may bite
 */
public record Item(
    String role,
    String name,
    String ref,
    String value,
    List<String> states,
    String url,
    String note,
    boolean inView,
    List<Item> children) {
  public Item withChildren(List<Item> others) {
    return new Item(role, name, ref, value, states, url, note, inView, others);
  }

  /** It and everything in it, in reading order. */
  public Stream<Item> flattened() {
    return Stream.of(this).mapMulti(Item::visit);
  }

  private void visit(Consumer<Item> each) {
    each.accept(this);
    children.forEach(child -> child.visit(each));
  }
}
