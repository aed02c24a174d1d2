package dev.chromecdp.plugin.state;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Addresses;
import dev.chromecdp.policy.Origin;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
    name = "context import",
    header = "Replace one origin's cookies and storage with those in a file.",
    description =
        "The whole file is checked first, and if the browser refuses a part, the old state is put"
            + " back. The tab may be on that origin, blank, or elsewhere.")
@Examples({"context import shop.json", "context import shop.json --strict-origin"})
public final class ContextImport implements Verb {
  /** The second is where a browser from WebDriver starts. */
  private static final Set<String> BLANK = Set.of("about:blank", "data:,");

  @Parameters(index = "0", paramLabel = "<path>", description = "A file from context export.")
  private String path = "";

  @Option(names = "--strict-origin", description = "Refuse a tab that is not on the file's origin.")
  private boolean strict;

  @Override
  public Need need(Need usual) {
    return usual.at(GrantLevel.DEBUG);
  }

  @Override
  public Result run(Context context) {
    // A blank tab has no origin for the policy to judge. The file's is judged instead.
    TabInfo target = context.target(null);
    Tab tab =
        BLANK.contains(target.url())
            ? context.browser().attach(target.id(), context.settings(), context.deadline())
            : context.tab();
    SiteState file = ContextFile.read(context.environment().resolve(path));
    Origin origin = Origin.of(file.origin()).orElseThrow();
    context.policy().requirePage(file.origin());
    file.cookies().stream()
        .map(SiteCookies::hostOf)
        .distinct()
        .forEach(
            host ->
                context.policy().requirePage(origin.scheme() + "://" + host + ":" + origin.port()));

    tab.requireResponsive();
    String own = Area.originOf(tab, context.deadline());
    boolean there = Origin.of(own).equals(Optional.of(origin));
    boolean blank = BLANK.contains(target.url()) && Origin.of(own).isEmpty();
    if (strict && !there) {
      throw Failure.usage(
              "the tab is on %s, and the context is for %s"
                  .formatted(Addresses.bareOrigin(target.url()), file.origin()),
              "take the tab there first, or leave out --strict-origin")
          .with("integrity_error", "origin");
    }

    SiteCookies jar = new SiteCookies(tab, context.deadline(), file.origin());
    List<JsonNode> ours = file.cookies().stream().filter(jar::owns).toList();
    SiteState state =
        new SiteState(
            file.origin(),
            ours.stream().filter(cookie -> !hasExpired(cookie)).toList(),
            file.local(),
            there || blank ? file.session() : Map.of());
    if (there) {
      apply(state, tab, context.deadline());
    } else if (blank) {
      Foothold.inBlank(context, tab, file.origin(), () -> apply(state, tab, context.deadline()));
    } else {
      Foothold.beside(
          context, tab, file.origin(), spare -> apply(state, spare, context.deadline()));
    }
    return new Imported(
        state.origin(),
        state.cookies().size(),
        state.local().size() + state.session().size(),
        ours.size() - state.cookies().size(),
        file.cookies().size() - ours.size(),
        file.session().size() - state.session().size());
  }

  record Imported(
      String origin,
      int appliedCookies,
      int appliedStorageKeys,
      int expiredCookies,
      int foreignCookies,
      int skippedSessionKeys)
      implements Result {
    @Override
    public String forPeople() {
      return "imported %s and %s of %s"
              .formatted(
                  Text.count(appliedCookies, "cookie"),
                  Text.count(appliedStorageKeys, "storage key"),
                  origin)
          + leftOut(expiredCookies, "expired cookie", "")
          + leftOut(foreignCookies, "cookie", " of other sites")
          + leftOut(
              skippedSessionKeys,
              "sessionStorage key",
              ", for which the tab must be blank or on that origin");
    }

    private static String leftOut(int count, String noun, String why) {
      return count == 0 ? "" : "\nleft out " + Text.count(count, noun) + why;
    }
  }

  private static boolean hasExpired(JsonNode cookie) {
    return SiteCookies.expiry(cookie)
        .filter(time -> time <= Instant.now().getEpochSecond())
        .isPresent();
  }

  /** All of it, or else what was there before. */
  private static void apply(SiteState state, Tab tab, Deadline deadline) {
    SiteState old =
        new SiteState(
            state.origin(),
            new SiteCookies(tab, deadline, state.origin()).all(),
            new Area(tab, deadline, true, state.origin()).items(),
            new Area(tab, deadline, false, state.origin()).items());
    try {
      write(state, tab, deadline);
    } catch (Failure failure) {
      boolean restored = Undoing.run(more -> write(old, tab, more));
      throw new Failure(
              failure.code(),
              failure.getMessage()
                  + (restored ? "; nothing has changed" : "; the old state could not be put back"),
              failure.hint())
          .with("restored", restored);
    }
  }

  private static void write(SiteState state, Tab tab, Deadline deadline) {
    new Area(tab, deadline, true, state.origin()).replace(state.local());
    new Area(tab, deadline, false, state.origin()).replace(state.session());
    new SiteCookies(tab, deadline, state.origin()).replace(state.cookies());
  }
}
