package dev.chromecdp.tests;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Failure;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;

/**
 * What scripts/fuzz gives Jazzer. The first byte picks a parser and the rest is its input. A parser
 * may refuse in its own way; anything else that it throws, and any hang, is a finding.
 */
public final class Fuzz {
  private record Parser(Method method, Class<?> refusal) {
    /** Most are not public, which does not matter on the class path. */
    static Parser of(String type, String name, Class<?> input, String refusal) {
      try {
        Method method = Class.forName("dev.chromecdp." + type).getDeclaredMethod(name, input);
        method.setAccessible(true);
        return new Parser(method, Class.forName(refusal));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(type, e);
      }
    }

    static Parser ofText(String type, String name, Class<?> refusal) {
      return of(type, name, String.class, refusal.getName());
    }

    Object input(byte[] bytes) {
      Class<?> type = method.getParameterTypes()[0];
      return type == byte[].class
          ? bytes
          : type == String.class ? new String(bytes, UTF_8) : new ByteArrayInputStream(bytes);
    }
  }

  private static final List<Parser> PARSERS =
      List.of(
          Parser.of("daemon.protocol.Request", "read", InputStream.class, "java.io.IOException"),
          Parser.of(
              "mcp.protocol.RpcMessage",
              "parse",
              byte[].class,
              "dev.chromecdp.mcp.protocol.RpcError"),
          Parser.ofText("daemon.protocol.DaemonAddress", "parse", Void.class),
          Parser.ofText("addressing.input.Stroke", "sequence", Failure.class),
          Parser.ofText("addressing.Locator", "parse", Failure.class),
          Parser.ofText("policy.OriginPattern", "parse", IllegalArgumentException.class),
          Parser.ofText("policy.Origin", "of", Void.class),
          Parser.ofText("plugin.read.Instruction", "parse", Failure.class),
          Parser.ofText("core.Durations", "parse", IllegalArgumentException.class),
          Parser.ofText("core.ShellWords", "of", Void.class),
          Parser.ofText("core.Redaction", "text", Void.class),
          Parser.ofText("core.Redaction", "url", Void.class));

  private Fuzz() {}

  public static void fuzzerTestOneInput(byte[] data) throws Throwable {
    if (data.length == 0) {
      return;
    }
    Parser parser = PARSERS.get(Math.floorMod(data[0], PARSERS.size()));
    try {
      parser.method().invoke(null, parser.input(Arrays.copyOfRange(data, 1, data.length)));
    } catch (InvocationTargetException e) {
      if (!parser.refusal().isInstance(e.getCause())) {
        throw e.getCause();
      }
    }
  }
}
