// The page's side of `scroll`: what scrolls, and where it comes to rest.
import { scrollTo } from 'engine/aim.js';
import { handle } from 'engine/call.js';
import { attr, box, closest, elementAt, is, tag } from 'engine/dom.js';
import { FRAME } from 'engine/frames.js';
import { openModal } from 'engine/layers.js';
import { nextFrame } from 'engine/motion.js';
import { isRendered } from 'engine/states.js';

/** @typedef {import('engine/aim.js').Point} Distance */

const SAMPLES = [0.5, 0.3, 0.7, 0.1, 0.9];
const LONGEST_GLIDE_MS = 700;

/** @type {{container: Element, from: string}[]} */
let noted = [];

const root = () => document.scrollingElement ?? document.documentElement;

/**
 * How far a person could scroll the element along the distance's axes, or along any if it has none.
 * @param {Element} element
 * @param {Distance} distance
 */
function range(element, { x, y }) {
  const { overflowX, overflowY } = getComputedStyle(element);
  // The body's overflow is the page's, unless the root has one of its own.
  if (
    element === document.body &&
    element !== root() &&
    getComputedStyle(document.documentElement).overflow === 'visible'
  )
    return 0;
  /** @type {(overflow: string, room: number) => number} */
  const along = (overflow, room) => (element === root() || /auto|scroll/.test(overflow) ? room : 0);
  return Math.max(
    x || !y ? along(overflowX, element.scrollWidth - element.clientWidth) : 0,
    y || !x ? along(overflowY, element.scrollHeight - element.clientHeight) : 0,
  );
}

/**
 * @param {Element | null} element
 * @param {Distance} distance
 */
function containersOf(element, distance) {
  /** @type {Element[]} */
  const found = [];
  closest(element, (each) => void (range(each, distance) > 0 && found.push(each)));
  return found;
}

/**
 * What a person means by scrolling the page: an open modal, the page, or its largest container.
 * @param {Distance} distance
 */
export function mainScroller(distance) {
  if (!root()) return null;
  const modal = openModal();
  const locked = [document.documentElement, document.body].some(
    (each) => each && getComputedStyle(each).overflowY === 'hidden',
  );
  const own = modal || (locked && distance.y) ? 0 : range(root(), distance);
  if (own > innerHeight / 2) return handle(root());
  const hits = SAMPLES.flatMap((x) =>
    SAMPLES.map((y) => elementAt(x * innerWidth, y * innerHeight)),
  );
  if (modal) hits.push(modal);
  /** @param {Element} element */
  const area = (element) =>
    Math.min(box(element).width, innerWidth) * Math.min(box(element).height, innerHeight);
  const [largest] = hits
    .flatMap((hit) => (hit && is(hit, FRAME) ? [hit] : containersOf(hit, distance)))
    .filter((each) => each !== root())
    .sort((a, b) => area(b) - area(a));
  // A page that scrolls a little may be only the frame around a container that fills it.
  const prevails = largest && (own === 0 || area(largest) > (innerWidth * innerHeight) / 2);
  return handle(prevails ? largest : root());
}

/**
 * The element if it scrolls, or else the container that fills it, or the nearest around it.
 * @param {Element} element
 * @param {Distance} distance
 */
export function scrollerFor(element, distance) {
  if (is(element, FRAME) || range(element, distance) > 0) return handle(element);
  if (is(element, 'html, body')) return mainScroller(distance);
  const { x, y, width, height } = box(element);
  const within = containersOf(elementAt(x + width / 2, y + height / 2), distance).findLast((each) =>
    closest(each, (outer) => outer === element),
  );
  return handle(within ?? containersOf(element, distance)[0] ?? root());
}

/**
 * @param {Element} scroller
 * @param {Distance} distance
 */
export function scrollBy(scroller, { x, y }) {
  Reflect.apply(Element.prototype.scrollBy, scroller, [{ left: x, top: y, behavior: 'instant' }]);
}

/** @param {Element} element */
export const obstacle = (element) => (isRendered(element) ? {} : { obstacle: 'hidden' });

/** @param {Element} element */
export const reveal = (element) =>
  scrollTo(element, box(element).height > innerHeight ? 'start' : 'center');

/** @param {Element} container */
const placeOf = (container) => `${container.scrollLeft},${container.scrollTop}`;

/**
 * Notes where each container around the element is, for `rested`.
 * @param {Element} element
 * @param {Distance} distance
 */
export function note(element, distance) {
  noted = [...containersOf(element, distance), root()].map((container) => ({
    container,
    from: placeOf(container),
  }));
}

/** Waits until scrolling has ended and the page has heard of it, and says where that was. */
export async function rested() {
  const places = () => noted.map(({ container }) => placeOf(container)).join();
  const until = performance.now() + LONGEST_GLIDE_MS;
  for (let still = 0, last = places(); still < 3 && performance.now() < until; last = places()) {
    await nextFrame();
    still = places() === last ? still + 1 : 0;
  }
  const moved = noted.find(({ container, from }) => placeOf(container) !== from);
  const { container } = moved ?? noted[0];
  const [id, name] = [attr(container, 'id'), attr(container, 'class')?.trim().split(/\s+/)[0]];
  noted = [];
  return {
    x: Math.round(container.scrollLeft),
    y: Math.round(container.scrollTop),
    max_x: container.scrollWidth - container.clientWidth,
    max_y: container.scrollHeight - container.clientHeight,
    moved: moved !== undefined,
    container:
      container === root()
        ? self === top
          ? undefined
          : 'a frame'
        : tag(container) +
          (id ? `#${CSS.escape(id)}` : name ? `.${CSS.escape(name)}` : '').slice(0, 80),
  };
}
