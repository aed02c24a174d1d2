package dev.chromecdp.relay.script;

import dev.chromecdp.addressing.input.Changes;
import dev.chromecdp.capture.ImageFormat;
import dev.chromecdp.capture.Picture;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Values;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Output;
import dev.chromecdp.verbs.Result;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What a piece of code gave. Its pictures are shown to an assistant, and saved for a person. */
record Returned(@Nullable JsonNode value, List<Logs.Entry> logs, Changes changes)
    implements Result {
  static Result of(Context context, JsonNode value, List<Logs.Entry> logs, Changes changes) {
    List<Picture> pictures = new ArrayList<>();
    for (JsonNode holder : value.findParents("$image")) {
      pictures.add(describe(context, holder.asObject()));
    }
    Result result = new Returned(value.isMissingNode() ? null : value, logs, changes);
    for (Picture picture : pictures) {
      result = result.showing(picture);
    }
    return result;
  }

  @Override
  public String forPeople() {
    return Stream.of(
            logs.stream().map(Logs.Entry::line),
            Stream.ofNullable(value)
                .map(given -> given.isString() ? given.asString() : given.toString()),
            changes.lines(true, true).stream())
        .flatMap(lines -> lines)
        .collect(
            Collectors.collectingAndThen(
                Collectors.joining("\n"), text -> value == null && text.isEmpty() ? "done" : text));
  }

  @Override
  public boolean bare() {
    return value != null || !logs.isEmpty();
  }

  private static Picture describe(Context context, ObjectNode holder) {
    byte[] bytes = holder.remove("$image").binaryValue();
    ImageFormat format = Json.as(ImageFormat.class, holder.path("format"));
    Picture read = new Picture(bytes, format, new Picture.Clip(0, 0, 1, 1), 1);
    BufferedImage image = read.image();
    holder
        .put("width", image.getWidth())
        .put("height", image.getHeight())
        .put("bytes", bytes.length);
    if (!context.environment().bounds().apply()) {
      holder.put(
          "path",
          new Output()
              .file(context, "screenshot." + Values.spelling(format))
              .write(bytes)
              .toString());
    }
    return new Picture(
        bytes, format, new Picture.Clip(0, 0, image.getWidth(), image.getHeight()), 1);
  }
}
