// The points of the viewport at which an element may be drawn, the best first.
import { box, childrenOf, rootOf, select } from './dom.js';

/** Where in a box to try, as fractions of its width and height. The centre comes first. */
const SPOTS = [
  [0.5, 0.5],
  [0.25, 0.5],
  [0.75, 0.5],
  [0.5, 0.2],
  [0.5, 0.8],
  [0.06, 0.5],
  [0.94, 0.5],
  [0.1, 0.15],
  [0.9, 0.85],
];
/** How finely an odd shape is searched. */
const FRACTIONS = [0.52, 0.4, 0.65, 0.27, 0.78, 0.15, 0.9, 0.03];

/**
 * The image that an area of an image map lies on.
 * @param {Element} area
 */
export function imageOf(area) {
  const map = area instanceof HTMLAreaElement && area.closest('map');
  if (!map) return undefined;
  return [...rootOf(map).querySelectorAll('img')].find(
    (image) => image.useMap === `#${map.name || map.id}` && box(image).width > 0,
  );
}

/** @param {HTMLAreaElement} area */
function boxesOfArea(area) {
  const image = imageOf(area);
  if (!image) return [];
  const whole = box(image);
  const numbers = area.coords.match(/-?[\d.]+/g)?.map(Number) ?? [];
  if (numbers.length < 3) return [whole];
  const [x, y, radius] = numbers;
  const corners = /^circ/i.test(area.shape)
    ? [x - radius, y - radius, x + radius, y + radius]
    : numbers;
  const [xs, ys] = [0, 1].map((axis) => corners.filter((_, i) => i % 2 === axis));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [
    new DOMRect(whole.x + left, whole.y + top, Math.max(...xs) - left, Math.max(...ys) - top),
  ];
}

/**
 * The boxes in which an element is drawn: several for a link that wraps.
 * @param {Element} element
 * @returns {DOMRect[]}
 */
function boxesOf(element) {
  if (element instanceof HTMLAreaElement) return boxesOfArea(element);
  const own = [...Element.prototype.getClientRects.call(element)].filter(
    (each) => each.width > 1 && each.height > 1,
  );
  if (own.length > 0) return own.slice(0, 4);
  if (childrenOf(element).some((child) => child instanceof Element)) {
    return childrenOf(element)
      .filter((child) => child instanceof Element)
      .slice(0, 4)
      .flatMap(boxesOf);
  }
  const range = new Range();
  range.selectNodeContents(element);
  return [...range.getClientRects()];
}

/**
 * Points along the lines of a drawing, which may be all that takes the pointer.
 * @param {SVGElement} drawing
 */
function* outlineOf(drawing) {
  const shapes = [drawing, ...select(drawing, '*')].filter(
    (each) => each instanceof SVGGeometryElement,
  );
  for (const shape of shapes.filter((each) => each.checkVisibility()).slice(0, 4)) {
    const length = shape.getTotalLength();
    for (const fraction of length > 0 ? FRACTIONS : []) {
      const { x, y } = shape
        .getPointAtLength(length * fraction)
        .matrixTransform(shape.getScreenCTM() ?? undefined);
      yield { x: Math.round(x), y: Math.round(y) };
    }
  }
}

/** @param {Element} element */
export function* spotsOn(element) {
  const odd = element instanceof SVGElement || element instanceof HTMLAreaElement;
  const spots = odd ? [...SPOTS, ...FRACTIONS.flatMap((x) => FRACTIONS.map((y) => [x, y]))] : SPOTS;
  for (const each of boxesOf(element)) {
    const [left, top] = [Math.max(each.left, 0), Math.max(each.top, 0)];
    const [width, height] = [
      Math.min(each.right, innerWidth) - left,
      Math.min(each.bottom, innerHeight) - top,
    ];
    for (const [across, down] of width >= 1 && height >= 1 ? spots : []) {
      yield { x: Math.floor(left + width * across), y: Math.floor(top + height * down) };
    }
  }
  if (element instanceof SVGElement) yield* outlineOf(element);
}
