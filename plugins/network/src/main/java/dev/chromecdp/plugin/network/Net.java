package dev.chromecdp.plugin.network;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.chromecdp.capture.Ring;
import dev.chromecdp.capture.net.Detail;
import dev.chromecdp.capture.net.Exchange;
import dev.chromecdp.capture.net.NetworkLog;
import dev.chromecdp.capture.net.Report;
import dev.chromecdp.capture.net.RequestReader;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.OutputFile;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.RequestFlags;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Unmet;
import dev.chromecdp.verbs.Verb;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "net",
    header = "List the requests that the tab made.",
    description =
        "They are kept from the moment a command first names the tab. Credentials are withheld.",
    sortOptions = false)
@Examples({
  "net --xhr --limit 20",
  "net --failed",
  "net --url /api/save --method POST --body",
  "net --xhr --body --har calls.har",
  "net --clear"
})
public final class Net implements Verb {
  @Option(names = "--url", paramLabel = "<s>", description = "A part of the URL, or re:<regex>.")
  private String url = "";

  @Mixin private final RequestFlags flags = new RequestFlags();

  @Option(
      names = "--limit",
      paramLabel = "<n>",
      description = "Only the latest n that match; 0 is all. Default: 100.")
  private int limit = 100;

  @Option(names = "--clear", description = "Empty the buffer after reading it.")
  private boolean clear;

  @OnlyFor(Audience.PERSON)
  @Option(names = "--follow", description = "Print requests as they complete, until --timeout.")
  private boolean follow;

  @Option(names = "--fail-on-match", description = "Exit 1 if any request matches.")
  private boolean failOnMatch;

  @OnlyFor(Audience.LOCAL)
  @Option(
      names = "--har",
      paramLabel = "<path>",
      description = "Write the requests, with their headers, to this file as HAR 1.2.")
  private @Nullable String har;

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public Need need(Need usual) {
    return flags.need(usual);
  }

  @Override
  public boolean streams() {
    return follow;
  }

  @Override
  public void validate(Settings settings) {
    var _ = flags.filter(url);
    if (limit < 0) {
      throw Failure.usage("--limit cannot be " + limit, "give a number, or 0 for all");
    }
    if (follow && (failOnMatch || har != null)) {
      throw Failure.usage(
          "--follow does not go with " + (failOnMatch ? "--fail-on-match" : "--har"),
          "leave one of them out");
    }
    if (har != null && (har.isBlank() || har.equals("-"))) {
      throw Failure.usage("--har needs the path of a file", "for example: --har calls.har");
    }
  }

  @Override
  public Result run(Context context) {
    OutputFile file =
        har == null ? null : OutputFile.replacing(context.environment().resolve(har)).ownerOnly();
    Detail asked = flags.detail(context.settings());
    Detail detail =
        new Detail(
            asked.headers() || file != null,
            asked.bodies(),
            asked.redacted(),
            asked.mostBodyBytes());
    Instant began = Instant.now();
    RequestReader reader = flags.reader(context, url, detail);
    Ring<Exchange> ring = NetworkLog.of(context.tab());
    if (follow) {
      if (clear) {
        var _ = ring.clear();
      }
      return context.follow(
          ring,
          exchange ->
              Optional.of(exchange).filter(reader::matches).map(reader::report).map(Net::line));
    }
    Ring.Contents<Exchange> held = ring.read();
    Listing listing = Listing.of(held, reader, limit, note(context, began));
    Result result = file == null ? listing : export(listing, detail, file);
    if (clear) {
      ring.clear(held);
    }
    if (failOnMatch && listing.count() > 0) {
      throw new Unmet(
          Text.count(listing.count(), "request") + " matched",
          "add --headers and --body to see why",
          result);
    }
    return result;
  }

  private static Result line(Report report) {
    return Result.content(report.forPeople(), "requests", List.of(report), "count", 1);
  }

  private static @Nullable String note(Context context, Instant began) {
    if (!context.host().lasting()) {
      return "partial history: without the daemon, requests from before this command are not known";
    }
    return context.tab().attachedAt().isBefore(began)
        ? null
        : "partial history: this command is the first to name the tab, so capture starts now";
  }

  private static Result export(Listing listing, Detail detail, OutputFile file) {
    byte[] content = Har.of(listing.requests());
    Path path = file.write(content);
    long cut =
        listing.requests().stream()
            .filter(
                report ->
                    Stream.of(report.request(), report.response())
                        .anyMatch(side -> side.body() != null && side.body().truncated()))
            .count();
    return new Export(
        path.toString(),
        content.length,
        listing.count(),
        detail.redacted(),
        detail.bodies(),
        cut,
        listing.pending(),
        listing.buffered(),
        listing.dropped(),
        listing.truncated(),
        listing.note(),
        listing.remarks());
  }

  private record Export(
      String path,
      long bytes,
      int entries,
      boolean redacted,
      boolean withContent,
      long truncatedBodies,
      long pending,
      long buffered,
      long dropped,
      boolean truncated,
      @Nullable String note,
      @JsonIgnore String remarks)
      implements Result {
    @Override
    public String forPeople() {
      return "wrote %s to %s%s%s"
          .formatted(
              Text.count(entries, "request"), path, redacted ? "" : ", with credentials", remarks);
    }
  }
}
