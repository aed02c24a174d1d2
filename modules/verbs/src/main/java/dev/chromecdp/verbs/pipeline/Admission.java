package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.core.Bounds;
import dev.chromecdp.core.Failure;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Verb;
import java.lang.reflect.AnnotatedElement;
import java.util.Optional;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Which commands a caller's {@link Bounds} let in. A front end lists only what they would. */
public final class Admission {
  private Admission() {}

  /** Why the caller may not run the verb with the arguments that it holds. */
  public static Optional<Failure> objection(String name, Verb verb, Bounds bounds) {
    if (!bounds.apply()) {
      return Optional.empty();
    } else if (verb.place() == Place.CALLER || !isFor(verb.getClass(), bounds)) {
      return Optional.of(notOffered(name));
    } else if (verb.streams() && !verb.endsByItself()) {
      return Optional.of(cannotStream(name));
    }
    return bounds.readOnly() && !verb.readOnly()
        ? Optional.of(
            Failure.usage(
                name + " may change something, and this caller is read-only",
                "do not retry; only the user can give more"))
        : Optional.empty();
  }

  public static boolean offers(ArgSpec argument, Bounds bounds) {
    return !(argument.userObject() instanceof AnnotatedElement member) || isFor(member, bounds);
  }

  /** Refuses a command that has been parsed. */
  static void require(String name, Grammar grammar, Bounds bounds) {
    if (!bounds.apply()) {
      return;
    }
    for (ArgSpec given : grammar.matched()) {
      if (!offers(given, bounds)) {
        throw notOffered(
            given instanceof OptionSpec option ? option.longestName() : given.paramLabel());
      }
    }
    Optional<Failure> objection = objection(name, grammar.verb(), bounds);
    if (objection.isPresent()) {
      throw objection.get();
    }
    if (grammar.writesToStandardOutput()) {
      throw Failure.usage("there is no standard output to write a file to", "give a path");
    }
  }

  static Failure cannotStream(String name) {
    return Failure.usage(
        "%s cannot stream here, where each command gives one result".formatted(name),
        "run it as a command of its own, or leave out any --follow");
  }

  private static boolean isFor(AnnotatedElement element, Bounds bounds) {
    OnlyFor mark = element.getAnnotation(OnlyFor.class);
    return mark == null || mark.value().includes(bounds.caller());
  }

  private static Failure notOffered(String what) {
    return Failure.usage(
        what + " is not offered to this caller", "do without it, or ask the user to run it");
  }
}
