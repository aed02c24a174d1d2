// Who gets the keyboard's focus for an element, and who has it.
import { forget, handle } from 'engine/call.js';
import { identify, mention } from 'engine/describe.js';
import { attr, closest, contains, focused, is } from 'engine/dom.js';
import { fieldOf, focusAndGuard, obstacleTo } from 'engine/focus.js';
import { FRAME } from 'engine/frames.js';
import { disarm } from 'engine/guard.js';
import { pause, watchScheduling } from 'engine/motion.js';
import { isControl } from 'engine/roles.js';

/** @param {Element | null} element */
export const isPage = (element) => !element || (is(element, 'html, body') && !fieldOf(element));

/**
 * What takes the focus for an element: itself, its field, or the control that it is part of.
 * @param {Element} element
 */
export function focusableFor(element) {
  if (element instanceof HTMLLabelElement && element.control) return element.control;
  const own = attr(element, 'tabindex') !== null || is(element, 'a[href], button, select, summary');
  return own ? element : (fieldOf(element) ?? closest(element, isControl) ?? element);
}

/** @param {Element} element */
export function focusOn(element) {
  const stop = obstacleTo(element);
  if (stop) return stop;
  if (!isPage(element)) return focusAndGuard(element, false);
  /** @type {HTMLElement | null} */ (focused())?.blur();
  focus();
  return focusAndGuard(document.body, false);
}

/**
 * Focuses the element and guards the first key.
 * @param {Element} element
 */
export function takeFocus(element) {
  const taker = focusableFor(element);
  return focusOn(taker) ?? handle(taker);
}

/**
 * Focuses the element, and checks that the page leaves it so.
 * @param {Element} element
 */
export async function keepFocus(element) {
  const taker = focusableFor(element);
  const busy = watchScheduling();
  const stop = focusOn(taker);
  disarm();
  if (stop) return stop;
  if (busy()) await pause(30);
  forget();
  return contains(taker, focused())
    ? {}
    : { obstacle: 'unfocused', detail: `the focus went on to ${mention(focused())}` };
}

export function describeFocus() {
  disarm(); // A run of keys that a dialog cut short leaves its guard up.
  const element = focused();
  if (!element || isPage(element)) return {};
  return {
    ...identify(element),
    id: attr(element, 'id') || undefined,
    frame: is(element, FRAME) ? handle(element) : undefined,
  };
}
