package dev.chromecdp.plugin.files;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.input.Effects;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Wait;
import dev.chromecdp.verbs.Result;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** An {@code <input type=file>}, which need not be in its document. It takes files once. */
record FileInput(Document document, Document.Remote node) {
  static final PageScript SCRIPT = PageScript.of(FileInput.class, "files.js");

  private record Traits(boolean multiple, String accept, boolean folder) {}

  /** {@code received} is what the input held before the page's handlers ran. */
  private record Reading(List<PageFile> files, List<PageFile> received, boolean changed) {}

  /** The element itself, or the input that it labels. Anything else is a usage error. */
  static Outcome<FileInput> of(Element element, Wait need) {
    JsonNode answer = element.call(SCRIPT, "examine", need);
    if (answer.has("other")) {
      throw Failure.usage(
          "the element is %s, not a file input".formatted(answer.path("other").asString()),
          answer.path("inputs").asInt() > 0
              ? "name the input, hidden or not, as with 'input[type=file]'; or use --chooser for a"
                  + " button, --drop for a drop zone"
              : "use --chooser for a button, or --drop for a drop zone");
    }
    Document document = element.document();
    return Outcome.of(answer)
        .map(_ -> new FileInput(document, document.remote(SCRIPT, "inputOf", element)));
  }

  /** The paths of the files that it holds. Only we can know them, and only if we put them there. */
  List<String> earlierPaths() {
    JsonNode paths = document.call(SCRIPT, "earlierPaths", node);
    if (paths.isNull()) {
      document.release();
      throw Failure.usage(
          "--append would drop the files on the input, which upload did not put there",
          "give all of the files, without --append");
    }
    return Json.listOf(String.class, paths);
  }

  /** Sets the files, and reads back what the input holds. */
  Result give(List<LocalFile> files) {
    try {
      Traits traits = Json.as(Traits.class, document.call(SCRIPT, "traits", node));
      if (traits.folder()) {
        throw Failure.usage(
            "the input takes a folder, not files", "use an input for files, or --drop");
      }
      if (files.size() > 1 && !traits.multiple()) {
        throw Failure.usage(
            "the input takes one file, and %d were given".formatted(files.size()),
            "upload them one at a time");
      }
      List<PageFile> expected = staged(document, files).checked(files);
      document.call(SCRIPT, "expect", node, LocalFile.paths(files));
      Page page = document.page();
      page.dispatching(document.realm().frameId());
      return report(traits, page.withGrace(() -> send(files, expected)));
    } finally {
      document.release();
    }
  }

  /** An input of our own that holds the files. It is in no document, so the page hears nothing. */
  static FileInput staged(Document document, List<LocalFile> files) {
    FileInput input = new FileInput(document, document.remote(SCRIPT, "spareInput"));
    input.set(files);
    return input;
  }

  /** The files on a staged input. Fails unless they are the ones that are here. */
  List<PageFile> checked(List<LocalFile> files) {
    List<PageFile> seen = Json.listOf(PageFile.class, document.call(SCRIPT, "filesOn", node));
    for (int i = 0; i < files.size(); i++) {
      if (i >= seen.size() || seen.get(i).size() != files.get(i).size()) {
        throw new Failure(
            ErrorCode.CDP_ERROR,
            "the browser does not see %s as it is here".formatted(files.get(i).path()),
            "let the file be finished, or move it to where the browser can read it; one in a"
                + " sandbox or on another machine has other files");
      }
    }
    return seen;
  }

  private void set(List<LocalFile> files) {
    document
        .page()
        .await(
            document
                .realm()
                .session()
                .send(
                    "DOM.setFileInputFiles",
                    "objectId",
                    node.objectId(),
                    "files",
                    LocalFile.paths(files)));
  }

  private Reading send(List<LocalFile> files, List<PageFile> expected) {
    boolean acknowledged = false;
    try {
      set(files);
      acknowledged = true;
      return Json.as(Reading.class, document.call(SCRIPT, "readBack", node));
    } catch (Failure failure) {
      // The page answered the change with a dialog or a new document, and cannot be asked.
      if (failure.code() == ErrorCode.DIALOG_OPEN || (acknowledged && Effects.isSequel(failure))) {
        return new Reading(expected, expected, true);
      }
      throw failure;
    }
  }

  private static Result report(Traits traits, Reading reading) {
    boolean altered = !reading.files().equals(reading.received());
    boolean mismatch = !reading.received().stream().allMatch(file -> file.fits(traits.accept()));
    List<String> notes = new ArrayList<>();
    if (altered) {
      notes.add(
          "the page then %s the input, having taken or refused the files"
              .formatted(reading.files().isEmpty() ? "emptied" : "changed"));
    }
    if (!reading.changed()) {
      notes.add("the input held these files already, so the page heard of no change");
    }
    if (mismatch) {
      notes.add("the input asks for " + Text.mention(traits.accept()));
    }
    String note = String.join("; ", notes);
    return Result.of(
        "uploaded: "
            + PageFile.names(reading.received())
            + (note.isEmpty() ? "" : " (" + note + ")"),
        "files",
        reading.files(),
        "count",
        reading.files().size(),
        "multiple",
        traits.multiple(),
        "accept",
        traits.accept(),
        "change_fired",
        reading.changed(),
        "accept_mismatch",
        mismatch ? true : null,
        "received",
        altered ? reading.received() : null,
        "note",
        note.isEmpty() ? null : note);
  }
}
