package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Audience;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Mixin;

/** A verb about recipes as files, which needs no browser. */
@OnlyFor(Audience.PERSON)
abstract class ShelfVerb implements Verb {
  @Mixin final Shelf shelf = new Shelf();

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Place place() {
    return Place.ANYWHERE;
  }
}
