package dev.chromecdp.plugin.form;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.input.Fidelity;
import dev.chromecdp.addressing.input.Filling;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Listed;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "form",
    header = "Fill, select and check several fields by their labels.",
    description =
        "Finds every field before it changes any, and then sets them in the order given. A checkbox"
            + " takes true or false, and a list or a group of radio buttons takes an option. It"
            + " does not submit.")
@Examples({"form City=Oslo Size=L Gift=true", "form 'Full name=Kari Nordmann' e12=Express"})
public final class Form extends Action {
  @Parameters(
      arity = "1..*",
      paramLabel = "<label>=<value>",
      description = "A field's label or ref, and its value.")
  private List<String> pairs = new ArrayList<>();

  /** {@code value} is what the field shows, masked if it is a password. */
  private record Done(String label, String value) implements Listed {
    @Override
    public String line() {
      return "set %s: %s".formatted(label, Text.cut(value, 200).replace("\n", "\\n"));
    }
  }

  /** What a field held when it had been set. */
  private record Held(Entry entry, Element element, Optional<String> value) {}

  @Override
  public void validate(Settings settings) {
    entries().forEach(entry -> entry.readings(settings));
  }

  @Override
  protected Result act(Context context, Page page) {
    List<Field> fields = entries().stream().map(entry -> Field.find(page, entry)).toList();
    List<Done> done = new ArrayList<>();
    List<Held> held = new ArrayList<>();
    for (Field field : fields) {
      try {
        done.add(new Done(field.entry().label(), set(page, field, held)));
      } catch (Failure failure) {
        throw stopped(field.entry(), failure, done);
      }
    }
    // A page may check a field when the focus leaves it, or reset it when another changes.
    for (Held each : held) {
      Optional<String> now = holding(each.element);
      if (each.value.isPresent()
          && now.isPresent()
          && !Fidelity.same(each.value.get(), now.get())) {
        done.removeIf(field -> field.label.equals(each.entry.label()));
        throw stopped(
            each.entry,
            new Failure(
                ErrorCode.VALUE_REJECTED,
                "the page changed it while the later fields were set",
                "read it with value; if it depends on another field, give that one first"),
            done);
      }
    }
    return Result.of(
        done.stream().map(Done::line).collect(joining("\n")), "fields", done, "count", done.size());
  }

  private List<Entry> entries() {
    return IntStream.range(0, pairs.size())
        .mapToObj(i -> Entry.parse(pairs.get(i), i + 1))
        .toList();
  }

  private static String set(Page page, Field field, List<Held> held) {
    Entry entry = field.entry();
    Choosing choosing = new Choosing(page);
    Checking checking = new Checking(page);
    return field.act(
        page,
        element -> {
          Control control = Control.of(element);
          Outcome<String> shown =
              switch (control.kind()) {
                case TEXT, SUGGESTING, OTHER -> new Filling(page).fill(element, entry.value());
                case TOGGLE ->
                    checking
                        .set(control, entry.checked())
                        .map(_ -> String.valueOf(entry.checked()));
                case NATIVE, DROPDOWN, PROMPT, RADIOS ->
                    choosing.choose(control, Choice.of(entry.value())).map(Choosing.Chosen::label);
              };
          return shown.map(
              value -> {
                held.removeIf(
                    earlier ->
                        earlier.element.equals(element)
                            || earlier.entry.label().equals(entry.label()));
                held.add(new Held(entry, element, holding(element)));
                return value;
              });
        });
  }

  private static Optional<String> holding(Element element) {
    return Patience.unlessLeft(() -> element.call(Control.SCRIPT, "holding").asString());
  }

  private static Failure stopped(Entry entry, Failure cause, List<Done> done) {
    Failure failure =
        new Failure(
            cause.code(), Text.mention(entry.label()) + ": " + cause.getMessage(), cause.hint());
    cause.evidence().forEach(failure::with);
    return failure.with("field", entry.label()).with("done", List.copyOf(done));
  }
}
