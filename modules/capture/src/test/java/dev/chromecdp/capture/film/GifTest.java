package dev.chromecdp.capture.film;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.chromecdp.capture.pixels.Images;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Random;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class GifTest {
  /** The JDK's reader is the judge. Noise fills the compressor's table many times over. */
  @Property(tries = 60, seed = "1")
  void framesOfFewColoursComeBackExactly(
      @ForAll @IntRange(min = 1, max = 200) int width,
      @ForAll @IntRange(min = 1, max = 200) int height,
      @ForAll @IntRange(min = 1, max = 255) int colours,
      @ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    int[] palette = random.ints(colours).toArray();
    Gif gif = new Gif(width, height, 4, 0);
    BufferedImage image = Images.blank(width, height);
    for (int frame = 0; frame < 3; frame++) {
      for (int at = 0; at < width * height; at++) {
        if (frame == 0 || random.nextInt(4) == 0) {
          image.setRGB(at % width, at / width, palette[random.nextInt(colours)]);
        }
      }
      gif.add(image, 1);
    }
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif.finish())));
    BufferedImage shown = Images.blank(width, height);
    for (int frame = 0; frame < 3; frame++) {
      BufferedImage part = reader.read(frame);
      var place =
          (IIOMetadataNode)
              reader
                  .getImageMetadata(frame)
                  .getAsTree("javax_imageio_gif_image_1.0")
                  .getFirstChild();
      int left = Integer.parseInt(place.getAttribute("imageLeftPosition"));
      int top = Integer.parseInt(place.getAttribute("imageTopPosition"));
      Images.draw(shown, pen -> pen.drawImage(part, left, top, null));
    }
    assertArrayEquals(Images.samples(image), Images.samples(shown));
  }
}
