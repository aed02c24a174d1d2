package dev.chromecdp.daemon.protocol;

import dev.chromecdp.core.Environment;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * One command on the wire: the caller's directory, its variables as {@code NAME=value}, an empty
 * field, the number of arguments, and the arguments.
 */
public record Request(Environment environment, List<String> arguments) {
  /** In bytes. It is above what Linux and macOS let a command line be. */
  static final int LIMIT = 8 << 20;

  /** The variables that are passed on, as by the launcher. A front end sets those of CALLER_. */
  private static final Pattern RELEVANT =
      Pattern.compile(
          "CHROME_CDP_.*|XDG_.*|HOME|PATH|LANG|NO_COLOR|CALLER_.*"
              + "|DISPLAY|WAYLAND_DISPLAY|XAUTHORITY|DBUS_SESSION_BUS_ADDRESS");

  byte[] encode() {
    List<String> fields = new ArrayList<>(List.of(environment.directory().toString()));
    environment
        .variables()
        .forEach(
            (name, value) -> {
              if (RELEVANT.matcher(name).matches()) {
                fields.add(name + "=" + value);
              }
            });
    fields.add("");
    fields.add(String.valueOf(arguments.size()));
    fields.addAll(arguments);
    return Fields.encode(fields);
  }

  static Request read(InputStream in) throws IOException {
    Fields fields = new Fields(in, LIMIT);
    Path directory = Path.of(fields.next());
    Map<String, String> variables = new HashMap<>();
    for (String entry = fields.next(); !entry.isEmpty(); entry = fields.next()) {
      int equals = entry.indexOf('=');
      if (equals < 1) {
        throw new ProtocolException("expected a variable");
      }
      if (equals + 1 < entry.length()) { // The launcher sends an unset variable as an empty one.
        variables.put(entry.substring(0, equals), entry.substring(equals + 1));
      }
    }
    List<String> arguments = new ArrayList<>();
    for (int left = Fields.number(fields.next()); left > 0; left--) {
      arguments.add(fields.next());
    }
    return new Request(new Environment(directory, variables), arguments);
  }
}
