/** The interactive shell, on JLine. */
open module dev.chromecdp.repl {
  requires dev.chromecdp.client;
  requires jdk.unsupported; // JLine hears Ctrl-C through sun.misc.Signal.
  requires org.jline.reader;
  requires org.jline.terminal;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.repl.Repl;
}
