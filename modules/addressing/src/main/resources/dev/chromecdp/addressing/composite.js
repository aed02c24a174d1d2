// The composite locator: a strategy, narrowed by filters and followed into descendants.
import { tidy } from './dom.js';
import { matcher } from './matching.js';
import { isVisible } from './states.js';
import { search } from './strategies.js';
import { visibleText } from './texts.js';

/** @typedef {import('./strategies.js').Strategy} Strategy */
/** @typedef {import('./matching.js').Wanted} Wanted */

/**
 * @typedef {object} Composite
 * @property {Strategy} start
 * @property {Strategy[]} descendants
 * @property {Strategy} [has]
 * @property {Strategy} [exclude]
 * @property {Wanted} [hasText]
 * @property {Wanted} [hasNotText]
 * @property {boolean} [visible]
 * @property {number} [nth] From 0, or from the end if it is negative.
 */

/**
 * The filters judge what `start` finds, so that they can pick a row whose button is then followed to.
 * `visible` and `nth` judge what is found in the end.
 * @param {Composite} locator
 */
export function compose({ start, descendants, has, exclude, hasText, hasNotText, visible, nth }) {
  /** @type {(element: Element, wanted: Wanted) => boolean} */
  const says = (element, wanted) => matcher(wanted)(tidy(visibleText(element)));
  /** @type {(element: Element, strategy: Strategy) => boolean} */
  const holds = (element, strategy) => search(element, strategy, true).length > 0;
  const excluded = new Set(exclude ? search(document, exclude, true) : []);
  let found = search(document, start, true).filter(
    (element) =>
      (!has || holds(element, has)) &&
      (!exclude || !(excluded.has(element) || holds(element, exclude))) &&
      (!hasText || says(element, hasText)) &&
      (!hasNotText || !says(element, hasNotText)),
  );
  for (const step of descendants)
    found = [...new Set(found.flatMap((element) => search(element, step, true)))];
  if (visible !== undefined) found = found.filter((element) => isVisible(element) === visible);
  return nth === undefined ? found : found.slice(nth, nth + 1 || undefined);
}
