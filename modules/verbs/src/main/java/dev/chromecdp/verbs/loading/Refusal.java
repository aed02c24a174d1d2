package dev.chromecdp.verbs.loading;

import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.PluginInfo;
import java.util.List;

/** Why a plugin cannot be used. The message is a clause about it, such as "it has no verb". */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final PluginInfo.Problem problem;

  public Refusal(PluginInfo.Problem problem, String reason) {
    super(reason, null, false, false);
    this.problem = problem;
  }

  public static Refusal broken(String reason) {
    return new Refusal(PluginInfo.Problem.BROKEN, reason);
  }

  /** For whatever was thrown while a plugin was being loaded. */
  public static Refusal of(Throwable thrown) {
    Throwable cause = thrown;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    return cause instanceof Refusal refusal
        ? refusal
        : broken(Text.cut(cause.toString().replaceAll("\\s+", " "), 300));
  }

  public PluginInfo about(Source source) {
    return new PluginInfo(
        source.name(), List.of(), source.path().toString(), problem, getMessage());
  }
}
