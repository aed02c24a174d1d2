// The page's side of `drag`: where to drop, when the page has caught up, and what it made of it.
import { reach, scrollTo } from 'engine/aim.js';
import { attr, box, closest, elementAt, is, parentOf, rootOf } from 'engine/dom.js';
import { lastPointed } from 'engine/guard.js';
import { nextFrame, pause } from 'engine/motion.js';
import { isVisible } from 'engine/states.js';

/** Longer than the interval at which sortable lists look where the pointer is. */
const QUIET_MS = 60;
const LONGEST_SETTLING_MS = 500;
/** Libraries scroll a container while the pointer is within this part of it from its edge. */
const EDGE = 0.2;

/** @type {{observer: MutationObserver, ending: AbortController, changed: boolean, moved: () => boolean} | undefined} */
let watching;
let lastChange = 0;
/** @type {(() => import('engine/aim.js').Point) | undefined} */
let slot;

/** @param {Element | null} element */
function ancestry(element) {
  /** @type {Element[]} */
  const all = [];
  closest(element, (each) => !all.push(each));
  return all;
}

/**
 * A library that gives a drag up tidies away what it never set.
 * @param {MutationRecord} record
 */
function shows({ attributeName, oldValue, target }) {
  if (!attributeName || !(target instanceof Element)) return true;
  return attributeName !== 'draggable' && (oldValue ?? '') !== (attr(target, attributeName) ?? '');
}

/** Begins to watch the page, and what the pointer has just pressed. */
export function watch() {
  unwatch();
  const { x, y } = lastPointed();
  const pressed = elementAt(x, y);
  const around = ancestry(pressed);
  const places = () =>
    around.flatMap((each) => [parentOf(each), each.previousElementSibling, each.isConnected]);
  const before = places();
  const note = () => {
    lastChange = performance.now();
    if (watching) watching.changed = true;
  };
  watching = {
    observer: new MutationObserver((records) => records.some(shows) && note()),
    ending: new AbortController(),
    // What is drawn in these, and what the browser drags by itself, leaves no trace in the DOM.
    changed:
      !pressed ||
      is(pressed, 'canvas, embed, object, video, input, textarea, :read-write') ||
      getComputedStyle(pressed).resize !== 'none',
    moved: () => places().some((each, i) => each !== before[i]),
  };
  for (const root of new Set([document, ...around.map(rootOf)])) {
    watching.observer.observe(root, {
      subtree: true,
      childList: true,
      attributeOldValue: true,
      characterData: true,
    });
    root.addEventListener('scroll', note, { capture: true, signal: watching.ending.signal });
  }
}

export function unwatch() {
  watching?.observer.disconnect();
  watching?.ending.abort();
  watching = slot = undefined;
}

export async function reaction() {
  if (!watching?.changed || !watching.moved()) await settle();
  return {
    changed: watching?.changed,
    moved: watching?.moved(),
    selected: getSelection()?.type === 'Range',
  };
}

export async function frame() {
  await nextFrame();
}

/** Waits until rows have stopped making way. */
export async function settle() {
  const began = performance.now();
  const sliding = () =>
    document
      .getAnimations()
      .some(
        (each) =>
          each.playState === 'running' && Number(each.effect?.getComputedTiming().endTime) < 1000,
      );
  do await pause(QUIET_MS / 3);
  while (
    performance.now() - began < LONGEST_SETTLING_MS &&
    (performance.now() - Math.max(began, lastChange) < QUIET_MS || sliding())
  );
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
