// What a page makes of a drag: whether it follows, when it has caught up, and whether it keeps it.
import { attr, box, closest, elementAt, is, parentOf, rootOf } from 'engine/dom.js';
import { lastPointed, lastPressed } from 'engine/guard.js';
import { nextFrame, pause, watchScheduling } from 'engine/motion.js';
import { Traces } from './traces.js';

/** Longer than the interval at which sortable lists look where the pointer is. */
const QUIET_MS = 60;
const LONGEST_SETTLING_MS = 500;
/** How long a page that has set a timer at the release gets to begin taking the item back. */
const SECOND_THOUGHTS_MS = 350;
/** How long the way back may take, and a page that asks its server before it shows the drop. */
const LONGEST_VERDICT_MS = 2000;
/** A copy that follows the pointer is at most this far from it. */
const NEAR = 30;

/** @type {Watch | undefined} */
let watching;
let lastChange = 0;

/** @param {Element | null} element */
export function ancestry(element) {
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

/** Watches the page, and what the pointer has just pressed. */
class Watch {
  traces = new Traces();
  ending = new AbortController();
  observer = new MutationObserver((records) => {
    records.forEach((record) => this.traces.note(record));
    if (records.some(shows)) this.note();
  });
  /** Whether the item, or a copy of it, has come along with the pointer. */
  carried = false;
  /** @type {(() => boolean) | undefined} Set at the release, if something was carried. */
  putsOff;

  /** @param {Element | null} pressed */
  constructor(pressed) {
    this.around = ancestry(pressed);
    // What is drawn in these, and what the browser drags by itself, leaves no trace in the DOM.
    this.opaque =
      !pressed ||
      is(pressed, 'canvas, embed, object, video, input, textarea, :read-write') ||
      getComputedStyle(pressed).resize !== 'none';
    this.changed = this.opaque;
    this.firstPlaces = this.places();
    this.firstSpot = this.spot();
    for (const root of new Set([document, ...this.around.map(rootOf)])) {
      this.observer.observe(root, {
        subtree: true,
        childList: true,
        attributeOldValue: true,
        characterDataOldValue: true,
      });
      root.addEventListener('scroll', () => this.note(), {
        capture: true,
        signal: this.ending.signal,
      });
    }
  }

  note() {
    lastChange = performance.now();
    this.changed = true;
  }

  places() {
    return this.around.flatMap((each) => [
      parentOf(each),
      each.previousElementSibling,
      each.isConnected,
    ]);
  }

  /** Whether what was pressed has another place in the document. */
  moved() {
    return this.places().some((each, i) => each !== this.firstPlaces[i]);
  }

  /** Its middle, which a lifted look leaves where it is, had nothing been scrolled. */
  spot() {
    const [pressed, ...outer] = this.around;
    const { x, y, width, height } = pressed ? box(pressed) : new DOMRect();
    return outer.reduce(
      (sum, each) => ({ x: sum.x + each.scrollLeft, y: sum.y + each.scrollTop }),
      { x: x + width / 2, y: y + height / 2 },
    );
  }

  displaced() {
    const { x, y } = this.spot();
    return Math.hypot(x - this.firstSpot.x, y - this.firstSpot.y) >= 1;
  }

  look() {
    const { x, y } = lastPointed();
    /** @type {(place: DOMRect) => boolean} */
    const follows = ({ left, top, right, bottom, width }) =>
      width > 0 &&
      width < innerWidth * 0.9 &&
      Math.max(left - x, x - right, top - y, y - bottom) < NEAR;
    this.carried ||= this.displaced() || this.traces.newcomers().map(box).some(follows);
  }
}

export function watch() {
  unwatch();
  const { x, y } = lastPointed();
  const under = elementAt(x, y);
  const pressed = lastPressed()?.isConnected ? lastPressed() : under;
  const seen = new Watch(pressed);
  // The press itself may have raised a copy over the item.
  const copy = ancestry(under).findLast((each) => !seen.around.includes(each));
  if (copy) seen.traces.arrived(copy);
  watching = seen;
}

/** The shadow root, or else the document, in which the press came down. */
export const pressedTree = () =>
  rootOf(lastPressed()?.isConnected ? (lastPressed() ?? document) : document);

export function unwatch() {
  watching?.observer.disconnect();
  watching?.ending.abort();
  watching = undefined;
}

/** Called just before the release. */
export function releasing() {
  watching?.look();
  if (watching?.carried && !watching.opaque) watching.putsOff = watchScheduling();
}

export async function reaction() {
  const returned = watching?.putsOff ? await returns(watching, watching.putsOff()) : false;
  if (!watching?.putsOff && (!watching?.changed || !watching.moved())) await settle();
  return {
    changed: watching?.changed,
    moved: watching?.moved(),
    selected: getSelection()?.type === 'Range',
    returned,
  };
}

/**
 * Whether what was carried ends where it began, on a page that is as it was.
 * @param {Watch} seen
 * @param {boolean} patiently
 */
async function returns(seen, patiently) {
  const end = performance.now() + LONGEST_VERDICT_MS;
  const kept = () => seen.moved() || seen.displaced() || seen.traces.remain(seen.around);
  if (patiently) await pause(SECOND_THOUGHTS_MS);
  await settle();
  // The way back may be longer than one settling.
  if (kept() && isStirring(0)) await settle();
  // A copy on its way back goes when its animation ends, which the page learns with a frame.
  if (seen.traces.newcomers().length > 0) {
    while (isAnimated() && performance.now() < end) await nextFrame();
    await nextFrame();
  }
  if (kept()) return false;
  while (!kept() && performance.now() < end) await pause(QUIET_MS);
  return !kept() && !seen.traces.counted();
}

/** @param {number} since */
const isStirring = (since) =>
  performance.now() - Math.max(since, lastChange) < QUIET_MS || isAnimated();

const isAnimated = () =>
  document
    .getAnimations()
    .some(
      (each) =>
        each.playState === 'running' && Number(each.effect?.getComputedTiming().endTime) < 1000,
    );

/** Waits until rows have stopped making way. */
export async function settle() {
  const began = performance.now();
  do await pause(QUIET_MS / 3);
  while (performance.now() - began < LONGEST_SETTLING_MS && isStirring(began));
  watching?.look();
}
