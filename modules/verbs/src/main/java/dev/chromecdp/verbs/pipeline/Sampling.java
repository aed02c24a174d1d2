package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.capture.Picture;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.settings.Values;
import java.util.Base64;

/**
 * A question about a picture, for the model of a caller who offers one.
 *
 * @param data the picture in base64
 */
public record Sampling(String question, String mimeType, String data, long patienceMs) {
  /** The variable by which a front end says that its caller may be asked. */
  public static final String OFFERED = "CALLER_SAMPLES";

  static Sampling of(String question, Picture picture, Deadline patience) {
    Picture shown = picture.forModel();
    return new Sampling(
        question,
        "image/" + Values.spelling(shown.format()),
        Base64.getEncoder().encodeToString(shown.bytes()),
        patience.remaining().toMillis());
  }
}
