package dev.chromecdp.verbs.pipeline;

/**
 * A question about a picture, for the model of a caller who offers one.
 *
 * @param data the picture in base64
 */
public record Sampling(String question, String mimeType, String data, long patienceMs) {
  /** The variable by which a front end says that its caller may be asked. */
  public static final String OFFERED = "CALLER_SAMPLES";
}
