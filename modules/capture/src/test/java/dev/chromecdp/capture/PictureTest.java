package dev.chromecdp.capture;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.capture.pixels.Images;
import org.junit.jupiter.api.Test;

class PictureTest {
  @Test
  void oneThatIsTooLongForAModelIsScaledDownAndSaysSo() {
    byte[] png = Images.png(Images.blank(100, 10_000));
    Picture shown =
        new Picture(png, ImageFormat.PNG, new Picture.Clip(0, 0, 50, 5000), 2).forModel();
    assertEquals(8000, shown.image().getHeight());
    assertEquals(8000, shown.height());
    assertEquals(1.6, shown.scale());
  }
}
