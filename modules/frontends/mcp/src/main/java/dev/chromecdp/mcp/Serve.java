package dev.chromecdp.mcp;

import dev.chromecdp.client.Client;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Bounds;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.mcp.http.HttpFlags;
import dev.chromecdp.mcp.http.Listener;
import dev.chromecdp.mcp.protocol.Calls;
import dev.chromecdp.mcp.protocol.Server;
import dev.chromecdp.mcp.protocol.Stdio;
import dev.chromecdp.mcp.tools.Catalog;
import dev.chromecdp.mcp.tools.Runner;
import dev.chromecdp.mcp.tools.Workspaces;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.TargetSpec;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "mcp",
    header = "Serve the verbs to an assistant, as Model Context Protocol tools.",
    description =
        "It needs an allow-list, from --allow or the [policy] table. --target pins it to one tab,"
            + " and --workspace confines it to a workspace. The other global flags apply to every"
            + " call.")
@Examples({
  "mcp --allow '*.example.com'",
  "mcp --read-only --tools default,storage",
  "mcp --transport http --http-port 3100 --idle-timeout 30m"
})
@OnlyFor(Audience.PERSON)
public final class Serve implements Verb {
  private enum Transport {
    STDIO,
    HTTP,
    BOTH
  }

  @Option(names = "--read-only", description = "Offer only what changes no page.")
  private boolean readOnly;

  @Option(
      names = "--tools",
      split = ",",
      paramLabel = "<set>",
      description = "default, full, or the names of tools, with commas between them.")
  private List<String> tools = new ArrayList<>();

  @Option(
      names = "--allow-eval",
      description = "Offer eval and raw, which can take a tab past the allow-list.")
  private boolean allowEval;

  @Option(
      names = "--transport",
      paramLabel = "<how>",
      description = "stdio (the default), http or both. HTTP needs a key from admin keys create.")
  private Transport transport = Transport.STDIO;

  @Mixin private final HttpFlags http = new HttpFlags();

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Place place() {
    return Place.CALLER;
  }

  @Override
  public void validate(Settings settings) {
    http.validate();
    settings.flag(Setting.TARGET).ifPresent(TargetSpec::parse);
    if (settings.get(Setting.POLICY_OFF)) {
      throw Failure.usage(
          "mcp does not run with --policy-off", "name the origins that it may use with --allow");
    }
    if (transport == Transport.STDIO && http.nameAnAddress()) {
      throw Failure.usage(
          "--http-port and --http-host are for HTTP", "add --transport http or --transport both");
    }
  }

  @Override
  public Result run(Context context) {
    requireAllowList(context);
    Bounds bounds =
        new Bounds(
            Audience.LOCAL,
            readOnly,
            allowEval,
            List.of(),
            context
                .settings()
                .flag(Setting.TARGET)
                .map(
                    spec ->
                        new Bounds.Pin(
                            spec, ProcessHandle.current().pid() + "@" + System.nanoTime()))
                .orElse(null),
            context.settings().given(Setting.WORKSPACE).orElse(null),
            false);
    Workspaces workspaces = new Workspaces(context.host().authority(context.environment()));
    context.settings().given(Setting.WORKSPACE).ifPresent(workspaces::provide);
    Catalog catalog =
        new Catalog(
            context.verbs(), tools.isEmpty() ? List.of("default") : tools, context.policy());
    // From here on, whatever prints by mistake cannot corrupt the protocol.
    System.setOut(System.err);
    Client client = new Client(context.host().forSteps());
    Consumer<String> log = System.err::print;
    Calls calls =
        new Calls(
            new Runner(catalog, client, workspaces, context.settings(), context.policy(), log),
            log);
    Server server = new Server(catalog, calls);
    try (Listener listener =
        transport == Transport.STDIO ? null : new Listener(server, calls, bounds, http, context)) {
      if (listener != null && transport == Transport.HTTP) {
        listener.awaitIdle();
      } else {
        new Stdio(server, calls, bounds, new FileOutputStream(FileDescriptor.out)).serve(System.in);
      }
    } finally {
      calls.stop();
    }
    return Result.printed(0);
  }

  private static void requireAllowList(Context context) {
    Optional<String> problem = context.policy().problem();
    if (problem.isPresent()) {
      throw Failure.usage("the policy cannot be read: " + problem.get(), "mend the config file");
    }
    if (!context.policy().hasAllowList()) {
      throw Failure.usage(
          "mcp needs an allow-list: an assistant gets only the origins that you name",
          """
          pass --allow example.com, run chrome-cdp policy init on the tab to be driven, or add to %s:

          [policy]
          allow = ["example.com", "*.example.com"]\
          """
              .formatted(context.environment().configFile()));
    }
  }
}
