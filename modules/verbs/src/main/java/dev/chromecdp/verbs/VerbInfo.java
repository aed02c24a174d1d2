package dev.chromecdp.verbs;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** What can be known of an installed verb without running it. */
public interface VerbInfo {
  /** The whole path, such as {@code attr get}. */
  String name();

  /** Other names that it answers to. */
  List<String> aliases();

  String summary();

  Class<? extends Verb> type();

  List<String> examples();

  /** Its options and positional arguments, to be read only. The global flags are hidden options. */
  CommandSpec spec();
}
