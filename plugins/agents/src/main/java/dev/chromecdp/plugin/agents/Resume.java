package dev.chromecdp.plugin.agents;

import dev.chromecdp.addressing.Engine;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.targeting.TargetSpec;
import dev.chromecdp.targeting.rights.Authority;
import dev.chromecdp.targeting.rights.Hold;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "resume",
    header = "Let commands act on a paused tab again.",
    description = "If the page is not as the flags expect, it stays paused.")
@Examples({"resume", "resume --expect-url https://example.com/account --expect-text 'Signed in'"})
@OnlyFor(Audience.PERSON)
public final class Resume extends Administration {
  private static final Duration LONGEST_ANSWER = Duration.ofSeconds(1);

  @Parameters(
      arity = "0..1",
      paramLabel = "<tab>",
      description = "The tab. Default: the current one.")
  private @Nullable String spec;

  @Option(names = "--expect-url", paramLabel = "<url>", description = "Its address, exactly.")
  private @Nullable String url;

  @Option(names = "--expect-text", paramLabel = "<text>", description = "Text that it shows.")
  private @Nullable String text;

  @Option(
      names = "--expect-selector",
      paramLabel = "<selector>",
      description = "An element that it shows.")
  private @Nullable String selector;

  @Override
  public void validate(Settings settings) {
    Optional.ofNullable(spec).ifPresent(TargetSpec::parse);
  }

  @Override
  public Result run(Context context) {
    TabInfo tab = context.target(spec);
    if (url != null && !url.equals(tab.url())) {
      throw mismatch("it is at " + context.shown(tab.url()));
    }
    expect(context, tab, "--text", text);
    expect(context, tab, "--visible", selector);
    Authority authority = context.seat().authority();
    boolean was = authority.rights().hold(tab.id(), Hold.Kind.PAUSE).isPresent();
    if (was && context.policy().reveals(tab.url())) {
      // The person may have changed anything, so the page is to be read again.
      Tab attached = context.browser().attach(tab.id(), context.settings(), context.deadline());
      var _ =
          context
              .deadline()
              .atMost(LONGEST_ANSWER)
              .poll(Engine.forgetRefs(attached).thenApply(_ -> true));
    }
    var _ = authority.change(draft -> draft.release(tab.id(), Hold.Kind.PAUSE));
    return Result.of(
        was ? "resumed: commands can act on the tab" : "the tab was not paused",
        "paused",
        false,
        "resumed",
        was,
        "tab",
        tab.id());
  }

  private static void expect(Context context, TabInfo tab, String flag, @Nullable String wanted) {
    if (wanted != null) {
      Failure failure =
          context
              .step(List.of("wait", flag + "=" + wanted, "--no-wait", "--target", tab.id()))
              .settle()
              .failure();
      if (failure != null) {
        throw failure.code() == ErrorCode.TARGET_TIMEOUT
            ? mismatch("it does not show " + Text.mention(wanted))
            : failure;
      }
    }
  }

  private static Failure mismatch(String how) {
    return new Failure(
        ErrorCode.ASSERTION_FAILED,
        "the tab stays paused, since " + how,
        "finish what you were doing there, or resume without the --expect flags");
  }
}
