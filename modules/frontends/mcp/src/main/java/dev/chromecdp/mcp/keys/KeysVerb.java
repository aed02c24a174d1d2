package dev.chromecdp.mcp.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Audience;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;

/** A verb on the keys. Standard output holds only a key or a JSON array, for a pipe to take. */
@OnlyFor(Audience.PERSON)
abstract class KeysVerb implements Verb {
  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public boolean administers() {
    return true;
  }

  @Override
  public Place place() {
    return Place.CALLER;
  }

  static Result show(ApiKey.Issued issued, Context context) {
    context.note("store this key now, as it cannot be shown again");
    context.note("keyId: " + issued.key().id());
    return line(issued.secret());
  }

  static Result line(String text) {
    return new Result.Bytes((text + "\n").getBytes(UTF_8));
  }
}
