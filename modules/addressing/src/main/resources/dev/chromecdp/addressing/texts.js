// The text that a person reads in an element.
import { childrenOf, innerText, is, select, shadowOf, tag, tidy } from './dom.js';
import { isRendered } from './states.js';

/** @type {(element: Element) => boolean} */
const isPlain = (element) => !shadowOf(element) && tag(element) !== 'slot' && ![...select(element, '*')].some((each) => shadowOf(each) || tag(each) === 'slot');

/**
 * As `innerText`, which sees no shadow roots, but through them.
 * @param {Element} element
 * @returns {string}
 */
export function visibleText(element) {
  if (!isRendered(element)) return '';
  if (isPlain(element)) return innerText(element);
  const parts = childrenOf(element).map((child) => {
    if (!(child instanceof Element)) return child instanceof Text ? child.data.replace(/\s+/g, ' ') : '';
    const text = tag(child) === 'br' ? '\n' : visibleText(child);
    return /^(inline|contents|none)/.test(getComputedStyle(child).display) ? text : `\n${text}\n`;
  });
  return parts.join('').replace(/ *\n\s*/g, '\n');
}

/**
 * The innermost elements under `root` whose text passes the test. It reads no styles until an
 * element's letters are right, so that it is quick on a large page.
 * @param {Element} root
 * @param {(text: string) => boolean} test
 * @param {string} [letters] What any match has in it: in lower case, without spaces.
 */
export function withText(root, test, letters = '') {
  /** @type {Element[]} */
  const found = [];
  const longest = 2000 + letters.length;
  /** @type {(element: Element) => string} */
  const visit = (element) => {
    if (/^(script|style|noscript|template|head|textarea)$/.test(tag(element))) return '';
    const before = found.length;
    const caption = element instanceof HTMLInputElement && is(element, '[type=button i], [type=submit i], [type=reset i]') ? element.value : '';
    let source = caption;
    let own = false;
    for (const child of childrenOf(element)) {
      own ||= child instanceof Text && child.data.trim() !== '';
      const text = child instanceof Element ? visit(child) : child instanceof Text ? child.data : '';
      if (source.length <= longest || child instanceof Text) source += text;
    }
    const inside = found.length > before && found.slice(before, before + 20).some(isRendered);
    if (!inside && source.trim() && (own || source.length <= longest) && squeeze(source).includes(letters)) {
      // CSS may change the case, and what the user gave may be either the source or what is shown.
      if (test(tidy(source)) || test(tidy(visibleText(element)))) found.push(element);
    }
    return source;
  };
  visit(root);
  return found;
}

/** @type {(text: string) => string} */
export const squeeze = (text) => text.replace(/[\s\uE000-\uF8FF\u200B\u00AD]+/g, '').toLowerCase();
