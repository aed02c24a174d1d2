package dev.chromecdp.capture;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Finder;
import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.Placement;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Wait;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Takes pictures of a tab, in front or not, and leaves it as it was.
 *
 * @param quality from 0 to 100, for the formats that lose detail
 * @param scale image pixels for each CSS pixel, or null for those of the display
 */
public record Camera(ImageFormat format, int quality, @Nullable Double scale) {
  static final PageScript VIEWPORT = PageScript.of(Camera.class, "viewport.js");

  /** A picture, and the controls in it if they were asked for. */
  public record Shot(Picture picture, Legend legend) {}

  public Picture viewport(Page page) {
    return page.steadily(
        () -> {
          Shutter shutter = new Shutter(page, format, quality);
          Document top = page.documents().top();
          CompletableFuture<JsonNode> measured = top.send(VIEWPORT, "viewport");
          CompletableFuture<JsonNode> unscaled = scale == null ? shutter.release() : null;
          JsonNode view = top.read(page.await(measured));
          Picture.Clip clip = Json.as(Picture.Clip.class, view.path("clip"));
          double density = view.path("density").asDouble();
          // A clip makes Chrome resize the view and back, so it is given only to change the scale.
          if (scale == null || scale == density) {
            byte[] bytes = shutter.await(unscaled != null ? unscaled : shutter.release(), clip);
            return new Picture(bytes, format, clip, density);
          }
          Layout layout = Layout.of(page);
          return shutter.clipped(
              new Picture.Clip(layout.view().x(), layout.view().y(), clip.width(), clip.height()),
              scale,
              density,
              layout.zoom(),
              false);
        });
  }

  public Shot take(Page page, Subject subject, boolean withLegend) {
    return switch (subject) {
      case Subject.Viewport _ ->
          page.steadily(
              () -> {
                Picture picture = viewport(page);
                Picture.Clip clip = picture.clip();
                return new Shot(
                    picture,
                    withLegend ? Legend.of(page, clip.moved(-clip.x(), -clip.y())) : Legend.NONE);
              });
      case Subject.FullPage _ ->
          page.steadily(() -> posed(page, Pose::fromTop, Layout::whole, withLegend));
      case Subject.Region(Picture.Clip clip) ->
          page.steadily(() -> posed(page, _ -> {}, layout -> onPage(clip, layout), withLegend));
      case Subject.Part part -> ofElement(page, part, withLegend);
    };
  }

  private Shot ofElement(Page page, Subject.Part part, boolean withLegend) {
    Finder finder = new Finder(page, part.selector());
    return page.until(
        part.selector().toString(),
        () ->
            finder
                .first(Wait.READY)
                .then(Camera::withArea)
                .map(
                    element ->
                        posed(
                            page,
                            pose -> pose.reveal(element),
                            layout -> onPage(boxOf(element, layout).padded(part.padding()), layout),
                            withLegend)));
  }

  private Shot posed(
      Page page, Consumer<Pose> arrange, Function<Layout, Picture.Clip> frame, boolean withLegend) {
    Supplier<Shot> posing =
        () -> {
          try (Pose pose = new Pose(page)) {
            arrange.accept(pose);
            return shoot(page, pose, frame, withLegend);
          }
        };
    Shot shot =
        page.tab().exclusively(page.deadline(), () -> Recording.without(page.tab(), posing));
    return withLegend ? new Shot(shot.picture(), shot.legend().asPageLiesNow()) : shot;
  }

  private Shot shoot(
      Page page, Pose pose, Function<Layout, Picture.Clip> frame, boolean withLegend) {
    Shutter shutter = new Shutter(page, format, quality);
    double density = page.documents().top().call(VIEWPORT, "viewport").path("density").asDouble();
    double wanted = requireNonNullElse(scale, density);
    Layout layout = Layout.of(page);
    Picture.Clip clip = frame.apply(layout);
    boolean beyond = !layout.view().holds(clip);
    if (beyond) {
      shutter.requireFit(clip, shutter.fitted(clip, wanted));
      pose.dropScrollbars();
      layout = Layout.of(page);
      clip = frame.apply(layout);
    }
    Picture.Clip view = layout.view();
    Legend legend = withLegend ? Legend.of(page, clip.moved(-view.x(), -view.y())) : Legend.NONE;
    return new Shot(shutter.clipped(clip, wanted, density, layout.zoom(), beyond), legend);
  }

  private static Outcome<Element> withArea(Element element) {
    Placement place = Placement.of(element);
    boolean empty = place.box().width() < 1 || place.box().height() < 1;
    if (!empty
        && (place.visible()
            || element.document().page().settings().get(Setting.WAIT) == Wait.READY)) {
      return Outcome.ready(element);
    }
    return new Outcome.Blocked<>(
        new Obstacle(
            Obstacle.Kind.HIDDEN,
            empty ? "it is there, but has no area" : "",
            failure -> empty ? failure.with("zero_area", true) : failure));
  }

  private static Picture.Clip boxOf(Element element, Layout layout) {
    Placement.Box box = Placement.of(element).box();
    return new Picture.Clip(box.x(), box.y(), box.width(), box.height())
        .moved(layout.view().x(), layout.view().y());
  }

  private static Picture.Clip onPage(Picture.Clip clip, Layout layout) {
    Picture.Clip part = clip.within(layout.whole());
    if (part.isEmpty()) {
      throw new Failure(
          ErrorCode.COORDINATE_OUT_OF_BOUNDS,
          "it lies outside the page, which measures %dx%d"
              .formatted(Math.round(layout.whole().width()), Math.round(layout.whole().height())),
          "screenshot --full-page shows all that there is");
    }
    return part;
  }
}
