// Finds a point at which the pointer reaches an element, and scrolls if there is none in view.
import { forget } from './call.js';
import { mention } from './describe.js';
import { box, closest, elementAt, is, parentOf } from './dom.js';
import { guardPointer, takeMove } from './guard.js';
import { labelsOf } from './labels.js';
import { isMoving } from './motion.js';
import { reception, wrapperOf } from './receivers.js';
import { imageOf, spotsOn } from './spots.js';
import { isDisabled, isRendered, isVisible } from './states.js';

/** @typedef {{x: number, y: number}} Point */

/** The centre first; then away from a sticky header; then away from a sticky footer. */
const ALIGNMENTS = /** @type {const} */ (['center', 'end', 'start']);

/** @type {Element | undefined} */
let aimedAt;

/**
 * The point at which the pointer would reach the element as the page lies now, or what is in the way.
 * @param {Element} element
 * @returns {{point?: Point, served?: 'own' | 'nested', cover?: Element}}
 */
export function reach(element) {
  /** @type {ReturnType<typeof reach>} */
  const best = {};
  for (const surface of surfacesOf(element)) {
    for (const point of spotsOn(surface)) {
      const hit = elementAt(point.x, point.y);
      const served = reception(element, hit);
      if (served === 'own') return { point, served };
      if (served && !best.point) Object.assign(best, { point, served });
      best.cover ??= hit ?? undefined;
    }
  }
  return best;
}

/** @param {Element} element */
function* surfacesOf(element) {
  yield element;
  if (!is(element, 'input, textarea, select')) return;
  yield* labelsOf(element).filter(isVisible);
  // A wrapper may or may not toggle a checkbox that is not under the pointer.
  if (!is(element, '[type=checkbox i], [type=radio i]')) yield wrapperOf(element);
}

/**
 * Gives a function that puts back every scroll position around the element.
 * @param {Element} element
 */
function noteScroll(element) {
  /** @type {[Element, ScrollToOptions][]} */
  const places = [];
  closest(
    parentOf(element),
    (each) =>
      !places.push([each, { top: each.scrollTop, left: each.scrollLeft, behavior: 'instant' }]),
  );
  return () =>
    places.forEach(([each, place]) => Reflect.apply(Element.prototype.scrollTo, each, [place]));
}

/**
 * @param {Element} element
 * @param {ScrollLogicalPosition} block
 */
export function scrollTo(element, block) {
  const drawn =
    [...surfacesOf(element)].find((each) => box(each).width > 1 && box(each).right > 0) ??
    imageOf(element) ??
    element;
  Element.prototype.scrollIntoView.call(drawn, {
    block,
    inline: block === 'center' ? 'center' : 'nearest',
    behavior: 'instant',
  });
}

/**
 * @param {Element} element
 * @param {boolean} enabled Whether it must be.
 * @param {number} turn From 1, to scroll although this document has it in view: an outer one has not.
 */
export async function aim(element, enabled, turn) {
  if (!isVisible(element))
    return isRendered(element)
      ? { obstacle: 'covered', detail: sizeOf(element) }
      : { obstacle: 'hidden' };
  if (enabled && isDisabled(element)) return { obstacle: 'disabled' };
  if (await isMoving(element)) return { obstacle: 'moving' };
  forget();
  takeMove();
  aimedAt = element;
  if (turn > 0) scrollTo(element, ALIGNMENTS[(turn - 1) % ALIGNMENTS.length]);
  let found = reach(element);
  if (found.point) return found.point;
  const restore = noteScroll(element);
  let { cover } = found;
  for (const block of ALIGNMENTS) {
    scrollTo(element, block);
    found = reach(element);
    if (found.point) return found.point;
    if (block === 'center') cover = found.cover ?? cover;
  }
  restore();
  return {
    obstacle: 'covered',
    detail: cover
      ? `its centre is covered by ${mention(cover)}`
      : `${sizeOf(element)} and cannot be scrolled into view`,
  };
}

/** @param {Element} element */
function sizeOf(element) {
  const { width, height } = box(element);
  return `it measures ${Math.round(width)}x${Math.round(height)}`;
}

/**
 * After the pointer has moved, checks that it came onto what was last aimed at, which the page may
 * have replaced for that very reason.
 * @param {Point} aimed
 */
export function confirmHover(aimed) {
  const move = takeMove();
  if (!move || !aimedAt) return { obstacle: 'moving' };
  const { x, y, target } = move === 'deaf' ? { ...aimed, target: null } : move;
  return reception(aimedAt, elementAt(x, y)) || reception(aimedAt, target)
    ? {}
    : { obstacle: 'moving' };
}

/**
 * After the pointer has moved, checks that it is on the element, and guards the press.
 * @param {Element} element
 * @param {Point} aimed
 */
export function confirm(element, aimed) {
  const move = takeMove();
  // Chrome routes input among frames by the last picture that it drew, which lags behind a scroll.
  if (!move) return { obstacle: 'moving' };
  const { x, y } = move === 'deaf' ? aimed : move;
  const hit = elementAt(x, y);
  const served = reception(element, hit);
  if (!served || (served === 'nested' && reach(element).served === 'own')) {
    return {
      obstacle: 'covered',
      detail: `its centre is covered by ${mention(hit)} once the pointer is on it`,
    };
  }
  if (isDisabled(element)) return { obstacle: 'disabled' };
  guardPointer(element, served);
  return {};
}
