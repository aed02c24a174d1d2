/** What every other module shares: errors, deadlines, settings, redaction and text. */
module dev.chromecdp.core {
  requires transitive org.jspecify;
  requires transitive tools.jackson.databind;
  requires transitive tools.jackson.dataformat.csv;
  requires org.tomlj;
  requires re2j;

  exports dev.chromecdp.core;
  exports dev.chromecdp.core.settings;
}
