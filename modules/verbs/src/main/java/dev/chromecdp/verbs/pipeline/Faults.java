package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Masking;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.function.Supplier;

/** Keeps a fault in a verb's code to the one command, and says whose fault it is. */
final class Faults {
  private Faults() {}

  /** Runs a verb's code, and throws nothing but a {@link Failure}. */
  static <T> T contain(Registry.Entry verb, Supplier<T> work) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    // This is where a plugin's libraries look for their services.
    thread.setContextClassLoader(verb.type().getClassLoader());
    try {
      return work.get();
    } catch (Failure failure) {
      throw failure;
    } catch (Throwable fault) {
      StringWriter stack = new StringWriter();
      fault.printStackTrace(new PrintWriter(stack));
      System.getLogger(Call.class.getName())
          .log(System.Logger.Level.ERROR, Masking.text(verb.name() + " failed\n" + stack));
      throw new Failure(
          ErrorCode.GENERIC,
          "internal error%s: %s"
              .formatted(verb.plugin().map(path -> " in the plugin " + path).orElse(""), fault),
          "read the page before you run it again, and please report this");
    } finally {
      thread.setContextClassLoader(before);
    }
  }
}
