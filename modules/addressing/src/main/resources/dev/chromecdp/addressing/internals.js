// What custom elements say of themselves through ElementInternals, which only Chrome can read.
import { handle } from './call.js';
import { allRoots, tag } from './dom.js';

/** @typedef {{role: string, name?: string, checked?: string, states: string[]}} Internals */

const SUSPECT = ':is([tabindex], :enabled, :disabled):not(input, button, option, [role]):defined';
const MOST_SUSPECTS = 200;

/** @type {WeakMap<Element, Internals>} */
const known = new WeakMap();
/** @type {Set<string>} Tags that turned out to have no role, and are not asked about again. */
const roleless = new Set();

/** @param {Element} element */
export const internalsOf = (element) => known.get(element);

/** Custom elements that take the focus or belong to a form, and have no role to show for it. */
export const suspects = () =>
  allRoots().flatMap((root) => [...root.querySelectorAll(SUSPECT)])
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
