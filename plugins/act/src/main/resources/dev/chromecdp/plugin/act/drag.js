// The page's side of `drag`: where to drop.
import { reach, scrollTo } from 'engine/aim.js';
import { box, parentOf } from 'engine/dom.js';
import { nextFrame } from 'engine/motion.js';
import { isVisible } from 'engine/states.js';
import { ancestry } from './reaction.js';

/** Libraries scroll a container while the pointer is within this part of it from its edge. */
const EDGE = 0.2;

/** @type {(() => import('engine/aim.js').Point) | undefined} */
let slot;

export async function frame() {
  await nextFrame();
}

/** @param {Element} element */
export function centre(element) {
  const { x, y, width, height } = box(element);
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Whether the point is outside a container that scrolls, or so near its edge that it would scroll.
 * @param {Element} container
 * @param {import('engine/aim.js').Point} point
 */
function isAtEdge(container, { x, y }) {
  const root = container === document.scrollingElement;
  if (!root && !/auto|scroll/.test(getComputedStyle(container).overflow)) return false;
  const { left, top, width, height } = root
    ? new DOMRect(0, 0, innerWidth, innerHeight)
    : box(container);
  /** @type {(fraction: number, scrolled: number, most: number) => boolean} */
  const pulls = (fraction, scrolled, most) =>
    (fraction < EDGE && scrolled > 0) || (fraction > 1 - EDGE && scrolled < most - 1);
  return (
    pulls(
      (y - top) / height,
      container.scrollTop,
      container.scrollHeight - container.clientHeight,
    ) ||
    pulls((x - left) / width, container.scrollLeft, container.scrollWidth - container.clientWidth)
  );
}

/**
 * Notes the place that the target has now, scrolled into view. A list moves the target aside as the
 * pointer comes, and the drop belongs where it was.
 * @param {Element} target
 */
export function markLanding(target) {
  if (!isVisible(target)) return { obstacle: 'hidden' };
  const containers = ancestry(parentOf(target));
  if (containers.some((each) => isAtEdge(each, centre(target)))) scrollTo(target, 'center');
  // What is being dragged may cover it, or the page may have turned the pointer off for its rows.
  const point = reach(target).point ?? centre(target);
  const scrolled = () =>
    containers.reduce(({ x, y }, each) => ({ x: x + each.scrollLeft, y: y + each.scrollTop }), {
      x: 0,
      y: 0,
    });
  const before = scrolled();
  slot = () => ({ x: point.x + before.x - scrolled().x, y: point.y + before.y - scrolled().y });
  return {};
}

/** The place that was marked, wherever scrolling has taken it since. */
export const landing = () => slot?.();
