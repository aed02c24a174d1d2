package dev.chromecdp.capture.pixels;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Reads, writes and draws on images in memory, with no display, fonts or temporary files. */
public final class Images {
  /** Three bytes each, and a comparison holds three images. */
  public static final long MOST_PIXELS = 150_000_000;

  /** The PNG writer takes this for its fastest level that still compresses. */
  private static final float QUICK = 0.85f;

  private Images() {}

  /** Nothing if it is no image that Java reads, or is larger than any that we make. */
  public static Optional<BufferedImage> read(byte[] bytes) {
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        return Optional.empty();
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(in, true, true);
        return (long) reader.getWidth(0) * reader.getHeight(0) > MOST_PIXELS
            ? Optional.empty()
            : Optional.of(reader.read(0));
      } finally {
        reader.dispose();
      }
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException _) {
      return Optional.empty();
    }
  }

  /** The size of a PNG that is whole and whose checksums hold, which is quicker than reading it. */
  public static Optional<Dimension> sizeOfIntact(byte[] png) {
    ByteBuffer chunks = ByteBuffer.wrap(png);
    // After 8 bytes, each chunk has a length, a type, its data, and a checksum of the last two.
    for (int at = 8, length; at + 12 <= png.length; at += 12 + length) {
      length = chunks.getInt(at);
      if (length < 0 || length > png.length - at - 12) {
        break;
      }
      CRC32 sum = new CRC32();
      sum.update(png, at + 4, 4 + length);
      if ((int) sum.getValue() != chunks.getInt(at + 8 + length)) {
        break;
      }
      if (at > 8 && new String(png, at + 4, 4, US_ASCII).equals("IEND")) {
        return Optional.of(new Dimension(chunks.getInt(16), chunks.getInt(20)));
      }
    }
    return Optional.empty();
  }

  public static byte[] png(BufferedImage image) {
    return write(image, "png", QUICK);
  }

  public static byte[] jpeg(BufferedImage image, int quality) {
    return write(image, "jpeg", quality / 100f);
  }

  private static byte[] write(BufferedImage image, String format, float quality) {
    ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
    ImageWriteParam how = writer.getDefaultWriteParam();
    how.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    how.setCompressionQuality(quality);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(opaque(image), null, null), how);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }

  /** A black image, whose bytes are blue, green and red in turn. */
  public static BufferedImage blank(int width, int height) {
    return new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
  }

  /** The bytes of an image that is laid out as {@link #blank} has it. */
  public static byte[] samples(BufferedImage image) {
    return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
  }

  /** The image as {@link #blank} lays it out, which may be the same one. */
  static BufferedImage opaque(BufferedImage image) {
    if (image.getType() == BufferedImage.TYPE_3BYTE_BGR) {
      return image;
    }
    BufferedImage copy = blank(image.getWidth(), image.getHeight());
    draw(copy, pen -> pen.drawImage(image, 0, 0, Color.WHITE, null));
    return copy;
  }

  /** Draws with smooth edges. */
  public static void draw(BufferedImage image, Consumer<Graphics2D> drawing) {
    Graphics2D pen = image.createGraphics();
    try {
      pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
      pen.setRenderingHint(
          RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
      drawing.accept(pen);
    } finally {
      pen.dispose();
    }
  }
}
