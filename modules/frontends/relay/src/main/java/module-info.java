/** The protocol itself for other programs: {@code relay}, {@code execute} and {@code events}. */
open module dev.chromecdp.relay {
  requires dev.chromecdp.verbs;
  requires java.desktop;
  requires org.java_websocket;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.relay.Events,
      dev.chromecdp.relay.Execute,
      dev.chromecdp.relay.Relay;
}
