package dev.chromecdp.plugin.state;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "emulate device",
    header = "Give the page a phone's or a tablet's screen, touch and user agent.",
    description = "Reload for the server to see the user agent.")
@Examples({"emulate device 'iPhone 15'", "emulate device pixel-8 --landscape"})
public final class EmulateDevice implements Verb {
  private static final String SAFARI =
      "Mozilla/5.0 (%s like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5"
          + " Mobile/15E148 Safari/604.1";
  private static final String IPHONE = SAFARI.formatted("iPhone; CPU iPhone OS 17_5");
  private static final String IPAD = SAFARI.formatted("iPad; CPU OS 17_5");
  private static final String ANDROID =
      "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0"
          + " Mobile Safari/537.36";

  private record Device(String name, int width, int height, double density, String userAgent) {}

  private static final List<Device> DEVICES =
      List.of(
          new Device("iPhone SE", 375, 667, 2, IPHONE),
          new Device("iPhone 12", 390, 844, 3, IPHONE),
          new Device("iPhone 13", 390, 844, 3, IPHONE),
          new Device("iPhone 14", 390, 844, 3, IPHONE),
          new Device("iPhone 15", 393, 852, 3, IPHONE),
          new Device("iPhone 15 Pro Max", 430, 932, 3, IPHONE),
          new Device("iPhone 16", 393, 852, 3, IPHONE),
          new Device("iPad", 820, 1180, 2, IPAD),
          new Device("iPad Mini", 768, 1024, 2, IPAD),
          new Device("iPad Pro", 1024, 1366, 2, IPAD),
          new Device("Pixel 5", 393, 851, 2.75, ANDROID),
          new Device("Pixel 7", 412, 915, 2.625, ANDROID),
          new Device("Pixel 8", 412, 915, 2.625, ANDROID),
          new Device("Galaxy S24", 360, 780, 3, ANDROID));

  @Parameters(
      paramLabel = "<name>",
      description = "In any case and spacing. A name that is not known lists those that are.")
  private String name = "";

  @Option(names = "--landscape", description = "On its side.")
  private boolean landscape;

  @Override
  public void validate(Settings settings) {
    var _ = device();
  }

  @Override
  public Result run(Context context) {
    Device device = device();
    int width = landscape ? device.height() : device.width();
    int height = landscape ? device.width() : device.height();
    Overrides overrides = Overrides.of(context);
    overrides.set(
        Overrides.Kind.VIEWPORT,
        Json.object(
            "width",
            width,
            "height",
            height,
            "deviceScaleFactor",
            device.density(),
            "mobile",
            true,
            "screenOrientation",
            Json.object(
                "type",
                landscape ? "landscapePrimary" : "portraitPrimary",
                "angle",
                landscape ? 90 : 0)),
        context.deadline());
    overrides.set(
        Overrides.Kind.TOUCH,
        Json.object("enabled", true, "maxTouchPoints", 5),
        context.deadline());
    overrides.identify(Map.of("userAgent", device.userAgent()), context.deadline());
    return Result.of(
        "device: %s, %dx%d".formatted(device.name(), width, height),
        "device",
        device.name(),
        "width",
        width,
        "height",
        height,
        "scale",
        device.density(),
        "user_agent",
        device.userAgent());
  }

  private Device device() {
    return DEVICES.stream()
        .filter(device -> letters(device.name()).equals(letters(name)))
        .findFirst()
        .orElseThrow(
            () ->
                Failure.usage(
                    "there is no device " + Text.mention(name),
                    "use emulate viewport, or choose one of "
                        + DEVICES.stream().map(Device::name).collect(joining(", "))));
  }

  private static String letters(String text) {
    return Text.lower(text).replaceAll("[\\s_-]", "");
  }
}
