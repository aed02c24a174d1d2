// What custom elements say of themselves through ElementInternals, which only Chrome can read.
import { handle } from './call.js';
import { allRoots, tag } from './dom.js';

/** @typedef {{role: string, name?: string, checked?: string, states: string[]}} Internals */

const SUSPECT = '[tabindex]:not([role]):defined';
const MOST_SUSPECTS = 200;

/** @type {WeakMap<Element, Internals>} */
const known = new WeakMap();
/** @type {Set<string>} Tags that turned out to have no role, and are not asked about again. */
const roleless = new Set();

/** @param {Element} element */
export const internalsOf = (element) => known.get(element);

/**
 * Custom elements that take the focus, and have no role to show for it.
 * @param {boolean} deep Whether the page has shadow roots to look in.
 */
export const suspects = (deep) =>
  (deep ? allRoots() : [document])
    .flatMap((root) => [...root.querySelectorAll(SUSPECT)])
    .filter((each) => tag(each).includes('-') && !roleless.has(tag(each)) && each.checkVisibility())
    .slice(0, MOST_SUSPECTS)
    .map(handle);

/** @param {Element} element */
export const itself = (element) => element;

/**
 * Says whether it is news.
 * @param {Element} element
 * @param {Internals} internals
 */
export function learn(element, internals) {
  if (internals.role === 'generic') return !roleless.add(tag(element));
  const news = JSON.stringify(known.get(element)) !== JSON.stringify(internals);
  known.set(element, internals);
  return news;
}
