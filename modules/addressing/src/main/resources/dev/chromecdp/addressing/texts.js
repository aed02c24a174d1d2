// The text that a person reads in an element.
import { childrenOf, closest, innerText, is, select, shadowOf, tag, tidy } from './dom.js';
import { isRendered } from './states.js';

/** @type {(element: Element) => boolean} */
const composes = (element) => shadowOf(element) !== undefined || tag(element) === 'slot';

/** @type {(element: Element, contentVisibilityAuto: boolean) => boolean} */
const isDrawn = (element, contentVisibilityAuto) =>
  Element.prototype.checkVisibility.call(element, { contentVisibilityAuto });

/** @type {(element: Element) => boolean} Whether its layout is put off until it is scrolled to. */
const isDeferred = (element) => !isDrawn(element, true) && isDrawn(element, false);

/** Stands for the edge of a block until the text is whole. Several in a row are one line break. */
const EDGE = '\0';

/**
 * As `innerText`, but with what that misses: shadow roots, and `content-visibility: auto` off screen.
 * @param {Element} element
 * @returns {string}
 */
export function visibleText(element) {
  const pieces = piecesOf(element).split(EDGE);
  return pieces.length === 1
    ? pieces[0]
    : pieces
        .map((piece) => piece.replace(/^ (?! )|[ \t]$/g, ''))
        .filter((piece) => piece.trim())
        .join('\n');
}

/**
 * @param {Element} element
 * @param {Set<Element>} mixed The elements here that have something in them that `innerText` misses.
 * @returns {string}
 */
function piecesOf(element, mixed = mixedUnder(element)) {
  if (!isRendered(element)) return '';
  const whole = mixed.has(element) ? '' : innerText(element);
  const style = whole ? undefined : getComputedStyle(element);
  if (!style || (!mixed.has(element) && style.contentVisibility !== 'auto' && !isDeferred(element)))
    return whole;
  if (is(element, 'textarea, iframe, noscript, canvas, video, audio')) return '';
  const folded = is(element, 'details:not([open])');
  const collapses = style.whiteSpaceCollapse === 'collapse';
  let text = '';
  for (const child of childrenOf(element)) {
    if (child instanceof Element) {
      const inner =
        tag(child) === 'br' ? EDGE : piecesOf(child, composes(element) ? undefined : mixed);
      const { display } = getComputedStyle(child);
      text += /^(inline|contents|none)/.test(display)
        ? inner
        : display === 'table-cell'
          ? `${inner}\t`
          : EDGE + inner + EDGE;
    } else if (child instanceof Text && !folded) {
      text += collapses ? child.data.replace(/\s+/g, ' ') : child.data;
    }
  }
  return text;
}

/** @param {Element} root */
function mixedUnder(root) {
  const mixed = new Set(composes(root) ? [root] : []);
  for (const element of mixed.size > 0 ? [] : select(root, '*')) {
    if (composes(element) || isDeferred(element))
      closest(element, (each) => mixed.has(each) || (mixed.add(each) && each === root));
  }
  return mixed;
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
    const caption =
      element instanceof HTMLInputElement &&
      is(element, '[type=button i], [type=submit i], [type=reset i]')
        ? element.value
        : '';
    let source = caption;
    let own = false;
    for (const child of childrenOf(element)) {
      own ||= child instanceof Text && child.data.trim() !== '';
      const text =
        child instanceof Element ? visit(child) : child instanceof Text ? child.data : '';
      if (source.length <= longest || child instanceof Text) source += text;
    }
    const inside = found.length > before && found.slice(before, before + 20).some(isRendered);
    if (
      !inside &&
      source.trim() &&
      (own || source.length <= longest) &&
      squeeze(source).includes(letters)
    ) {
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
