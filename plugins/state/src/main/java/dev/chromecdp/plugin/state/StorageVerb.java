package dev.chromecdp.plugin.state;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;

/** A verb on the storage area that the second word of its name says. */
public abstract class StorageVerb implements Verb {
  StorageVerb() {}

  abstract Result run(Area area);

  @Override
  public Result run(Context context) {
    return run(
        new Area(
            context,
            requireNonNull(getClass().getAnnotation(Command.class))
                .name()
                .startsWith("storage local")));
  }

  @Override
  public Need need(Need usual) {
    return usual.at(GrantLevel.DEBUG);
  }
}
