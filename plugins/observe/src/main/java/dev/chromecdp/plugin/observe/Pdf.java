package dev.chromecdp.plugin.observe;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.OutputFile;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.transport.CdpError;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Output;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

@Command(name = "pdf", header = "Save the page as a PDF, as it would print.")
@Examples({
  "pdf",
  "pdf --landscape --paper a4 --background -o report.pdf",
  "pdf --pages 1-3,7 --margin 0.5in,1in,0.5in,1in",
  "pdf --footer '<span class=pageNumber></span>'"
})
@OnlyFor(Audience.LOCAL)
public final class Pdf implements Verb {
  /** Chrome's own size for a template is too small to read. */
  private static final String TEMPLATE_STYLE = "<style>#header, #footer { font-size: 9px }</style>";

  @Mixin private final Output output = new Output();

  @Option(names = "--landscape", description = "Turn the paper on its side.")
  private boolean landscape;

  @Option(
      names = "--paper",
      paramLabel = "<name>",
      description = "letter, legal, tabloid, ledger, a0 to a6, or WxH in inches. Default: letter.")
  private String paper = "letter";

  @Option(
      names = "--margin",
      paramLabel = "<lengths>",
      description = "One, or top,right,bottom,left, in in, cm, mm, px or pt. Default: 0.4in.")
  private String margin = "0.4in";

  @Option(names = "--scale", paramLabel = "<factor>", description = "From 0.1 to 2. Default: 1.")
  private double scale = 1;

  @Option(names = "--background", description = "Print background colours and images.")
  private boolean background;

  @Option(names = "--pages", paramLabel = "<ranges>", description = "Such as 1-3,5. Default: all.")
  private String pages = "all";

  @Option(
      names = "--header",
      paramLabel = "<html>",
      description =
          "For the top of each page. Elements of the classes date, title, url, pageNumber and"
              + " totalPages are filled in.")
  private String header = "";

  @Option(names = "--footer", paramLabel = "<html>", description = "As --header, for the bottom.")
  private String footer = "";

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    var _ = parameters();
  }

  @Override
  public Result run(Context context) {
    OutputFile file = output.isStandardOutput() ? null : output.file(context, "pdf.pdf");
    try (PdfStream pdf = print(context.page())) {
      if (file == null) {
        return new Result.Bytes(pdf.readAllBytes());
      }
      Path path = file.write(pdf);
      return Result.of(
          "path: %s (%s)".formatted(path, Text.count(pdf.pages(), "page")),
          "path",
          path.toString(),
          "bytes",
          pdf.bytes(),
          "pages",
          pdf.pages());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private PdfStream print(Page page) {
    var _ = page.steadily(page.documents()::top);
    try {
      JsonNode reply =
          page.tab()
              .poll(
                  page.tab().session().sendObject("Page.printToPDF", parameters()), page.deadline())
              .orElseThrow(() -> page.deadline().timeout("Chrome to print the page"));
      return new PdfStream(page, reply.path("stream").asString());
    } catch (CdpError error) {
      // The protocol gives this refusal no code of its own.
      throw error.getMessage().contains("exceeds page count")
          ? Failure.usage(
              "the document ends before page " + pages, "leave out --pages to see how many it has")
          : error;
    }
  }

  private Map<String, Object> parameters() {
    Paper sheet = Flags.parse("--paper", paper, Paper::parse);
    Margins margins = Flags.parse("--margin", margin, Margins::parse);
    if (margins.left() + margins.right() >= (landscape ? sheet.height() : sheet.width())
        || margins.top() + margins.bottom() >= (landscape ? sheet.width() : sheet.height())) {
      throw Failure.usage(
          "the margins leave no room on the paper",
          "give a smaller --margin; a number with no unit is in inches");
    }
    if (!(scale >= 0.1 && scale <= 2)) {
      throw Failure.usage("--scale cannot be " + scale, "give a factor from 0.1 to 2");
    }
    return Json.object(
        "transferMode", "ReturnAsStream",
        "landscape", landscape,
        "paperWidth", sheet.width(),
        "paperHeight", sheet.height(),
        "marginTop", margins.top(),
        "marginRight", margins.right(),
        "marginBottom", margins.bottom(),
        "marginLeft", margins.left(),
        "scale", scale,
        "printBackground", background,
        "pageRanges", Flags.parse("--pages", pages, PageRanges::parse).text(),
        "displayHeaderFooter", !(header + footer).isEmpty(),
        "headerTemplate", TEMPLATE_STYLE + header,
        "footerTemplate", TEMPLATE_STYLE + footer);
  }
}
