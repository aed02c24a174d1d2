// The text that CSS puts before and after an element.
import { isFlat, perCall } from './call.js';
import { parentOf, rootOf, shadowOf, tag } from './dom.js';

const QUOTES = new Map(Object.entries({ 'open-quote': '"“"', 'close-quote': '"”"' }));
const MOST_RULES_READ = 300;

/** Asking for a pseudo-element's style is dear, so a page whose few rules name none is not asked. */
const mayHaveAny = perCall(() => {
  try {
    const sheets = [...document.styleSheets, ...document.adoptedStyleSheets];
    const many = sheets.reduce((sum, sheet) => sum + sheet.cssRules.length, 0) > MOST_RULES_READ;
    return (
      many ||
      sheets.some((sheet) =>
        [...sheet.cssRules].some((rule) => /:before|:after|^@import/.test(rule.cssText)),
      )
    );
  } catch {
    return true; // A sheet from another origin cannot be read.
  }
});

/** @param {Element} element */
const isStyledByDocument = (element) =>
  tag(element) !== 'q' &&
  !shadowOf(element) &&
  (isFlat() || (rootOf(element) === document && tag(parentOf(element) ?? element) !== 'slot'));

/**
 * @param {Element} element
 * @param {'::before' | '::after'} pseudo
 */
export function generated(element, pseudo) {
  if (!mayHaveAny() && isStyledByDocument(element)) return '';
  const style = getComputedStyle(element, pseudo);
  const declared = QUOTES.get(style.content) ?? style.content;
  if (!declared.includes('"') || style.display === 'none' || style.visibility !== 'visible')
    return '';
  /** @type {string[]} */
  const tokens =
    declared.match(/[\w-]+\((?:"(?:\\.|[^"\\])*"|[^)])*\)|"(?:\\.|[^"\\])*"|\//g) ?? [];
  // What follows a slash is the alternative for those who cannot see the rest.
  const text = tokens
    .slice(tokens.indexOf('/') + 1)
    .filter((token) => token.startsWith('"'))
    .map((token) =>
      token
        .slice(1, -1)
        .replace(
          /\\([0-9a-f]{1,6}) ?|\\(.)/gi,
          (_, code, plain) => plain ?? String.fromCodePoint(parseInt(code, 16)),
        ),
    )
    .join('');
  return style.display === 'inline' && !tokens.includes('/') ? text : ` ${text} `;
}
