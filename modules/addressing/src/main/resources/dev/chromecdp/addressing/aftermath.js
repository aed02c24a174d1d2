// What becomes of a control after input: a page may redraw it, or take the input back a moment later.
import { forget } from './call.js';
import { attr, parentOf, select, tag } from './dom.js';
import { nextFrame, nextIds, pause } from './motion.js';
import { givenName } from './names.js';
import { leadOf, rowOf } from './refs.js';

/** How long a page that has set a timer gets to change its mind. */
const SECOND_THOUGHTS_MS = 350;

/**
 * Gives a function that finds the element, or else the one that the page has drawn in its place.
 * @template {Element} T
 * @param {T} element
 * @returns {() => T | undefined}
 */
export function track(element) {
  /** @type {(each: Element) => string} */
  const identity = (each) =>
    [
      attr(each, 'id'),
      attr(each, 'name'),
      attr(each, 'type'),
      attr(each, 'role'),
      givenName(each),
      leadOf(rowOf(each)),
    ].join('\n');
  const was = identity(element);
  /** @type {Element[]} */
  const around = [];
  for (let outer = parentOf(element); outer; outer = parentOf(outer)) around.push(outer);
  return () => {
    if (element.isConnected) return element;
    const scope = around.find((each) => each.isConnected);
    const twins = scope
      ? [...select(scope, CSS.escape(tag(element)))].filter((each) => identity(each) === was)
      : [];
    return twins.length === 1 ? /** @type {T} */ (twins[0]) : undefined;
  };
}

/**
 * Called before input. Gives a function that reads a value once the page has done what it put off
 * until later. A page that has put off nothing is read at once, unless the value is not yet right.
 * @param {() => void} [onTimer] Is told if the page turns out to have set a timer.
 */
export function watchAftermath(onTimer) {
  const before = nextIds();
  /**
   * @template T
   * @param {() => T} read
   * @param {boolean} patiently Whether to wait for a change, even if none seems to be coming.
   */
  return async (read, patiently) => {
    const first = read();
    const now = nextIds();
    const asksForFrame = now.frame > before.frame + 1;
    const setTimer = now.timer > before.timer + 1;
    if (setTimer) onTimer?.();
    const end = performance.now() + (patiently || setTimer ? SECOND_THOUGHTS_MS : 0);
    if (asksForFrame) await nextFrame();
    for (;;) {
      forget();
      const value = read();
      if (performance.now() >= end || (patiently && value !== first)) return value;
      await pause(25);
    }
  };
}
