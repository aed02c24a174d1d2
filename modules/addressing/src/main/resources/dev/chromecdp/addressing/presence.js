// What waits ask of a document.
import { allElements, attr, tidy } from './dom.js';
import { matcher } from './matching.js';
import { isRendered, isVisible } from './states.js';
import { visibleText } from './texts.js';
import { valueOf } from './values.js';

/** @param {Element} element */
export const isSeen = (element) => isVisible(element);

/** How far the document has loaded. */
export const readiness = () => document.readyState;

/**
 * In the text that is shown, or in a name or a value.
 * @param {string} text
 */
export function hasText(text) {
  const test = matcher({ match: 'contains', value: text });
  if (document.documentElement && test(tidy(visibleText(document.documentElement)))) return true;
  return allElements().some((element) =>
    [
      attr(element, 'aria-label'),
      attr(element, 'alt'),
      'value' in element && valueOf(element),
    ].some((said) => said && test(tidy(said)) && isRendered(element)),
  );
}
