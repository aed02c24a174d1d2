// An element's HTML and attributes, without what password and hidden inputs hold. HTML is masked as
// text, since templates, noscript, comments and srcdoc have inputs that are no elements of the page.
import { attr, elementsIn, shadowOf, tag } from 'engine/dom.js';
import { bullets, isPassword, isSecret } from 'engine/values.js';

const ATTRIBUTE = /([^\s<>=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*)))?/g;
const INPUT = new RegExp(`<input(?=[\\s/])(?:[\\s/]*${ATTRIBUTE.source})*`, 'gi');
const SRCDOC = /(\ssrcdoc\s*=\s*)(?:"([^"]*)"|'([^']*)')/gi;
/** Scripts copy what is typed to attributes such as data-initial-value. */
const HOLDS_VALUE = /value|model/i;
const ENTITIES = new Map(
  Object.entries({
    amp: '&',
    quot: '"',
    apos: "'",
    lt: '<',
    gt: '>',
    nbsp: '\u00A0',
    '#34': '"',
    '#39': "'",
  }),
);

/** @type {(text: string) => string} */
const decode = (text) => text.replace(/&(#?\w+);/g, (whole, name) => ENTITIES.get(name) ?? whole);

/** @type {(text: string) => string} */
const encode = (text) =>
  text.replace(/[&"<>]/g, (char) => `&${[...ENTITIES].find(([, plain]) => plain === char)?.[0]};`);

/** @type {(prototype: object, name: string, element: Element) => string} */
const member = (prototype, name, element) => Reflect.get(prototype, name, element);

/**
 * @param {string} source
 * @param {Set<string | null>} passwords Those of inputs whose markup does not say what they are.
 * @returns {string}
 */
function mask(source, passwords = new Set()) {
  return source
    .replace(SRCDOC, (whole, start, double, single) => {
      const inner = decode(double ?? single);
      const masked = mask(inner);
      return masked === inner ? whole : `${start}"${encode(masked)}"`;
    })
    .replace(INPUT, (input) => maskInput(input, passwords));
}

/**
 * @param {string} source
 * @param {Set<string | null>} passwords
 */
function maskInput(source, passwords) {
  if (!HOLDS_VALUE.test(source)) return source;
  const probe = /** @type {HTMLInputElement} */ (
    document.createElementNS('http://www.w3.org/1999/xhtml', 'input')
  );
  let known = false;
  for (const [, name, double, single, bare] of source.matchAll(ATTRIBUTE)) {
    const value = decode(double ?? single ?? bare ?? '');
    if (/^(type|name|id|autocomplete)$/i.test(name) && !probe.hasAttribute(name))
      probe.setAttribute(name, value);
    known ||= name === 'value' && value !== '' && passwords.has(value);
  }
  if (!known && !isSecret(probe)) return source;
  return source.replace(ATTRIBUTE, (whole, name, double, single, bare) =>
    HOLDS_VALUE.test(name)
      ? `${name}="${probe.type === 'hidden' ? '' : bullets(decode(double ?? single ?? bare ?? ''))}"`
      : whole,
  );
}

/**
 * @param {Element | undefined} given
 * @param {boolean} inner
 * @param {boolean} shadow
 */
export function html(given, inner, shadow) {
  const element = given ?? document.documentElement;
  if (!element) return { html: '' };
  const all = [element, ...elementsIn(element)];
  let source = member(Element.prototype, inner ? 'innerHTML' : 'outerHTML', element);
  const shadowRoots = shadow ? all.flatMap((each) => shadowOf(each) ?? []) : [];
  if (shadowRoots.length > 0) {
    const end = inner ? source.length : source.lastIndexOf('</');
    const start = end - member(Element.prototype, 'innerHTML', element).length;
    source =
      source.slice(0, start) +
      Element.prototype.getHTML.call(element, { shadowRoots }) +
      source.slice(end);
  }
  const masked = mask(source, new Set(all.filter(isPassword).map((each) => attr(each, 'value'))));
  return { html: masked.toWellFormed(), masked: masked !== source || undefined };
}

/**
 * @param {Element} element
 * @param {string} name
 */
export function attribute(element, name) {
  const raw = attr(element, name);
  let value = raw ?? '';
  if (isSecret(element) && HOLDS_VALUE.test(name))
    value = isPassword(element) ? bullets(value) : '';
  else if (tag(element) === 'iframe' && /^srcdoc$/i.test(name)) value = mask(value);
  return {
    name,
    value: value.toWellFormed(),
    present: raw !== null,
    masked: value !== (raw ?? '') || undefined,
  };
}

/** @param {Element} element */
export const attributes = (element) =>
  Element.prototype.getAttributeNames.call(element).map((name) => attribute(element, name));

/**
 * Sets an attribute, or removes it, and says what it is once the page's observers have had their turn.
 * @param {Element} element
 * @param {string} name
 * @param {string} [value]
 */
export async function change(element, name, value) {
  // Asked now, so that it is remembered if the change is to its type.
  isSecret(element);
  try {
    if (value === undefined) Element.prototype.removeAttribute.call(element, name);
    else Element.prototype.setAttribute.call(element, name, value);
  } catch (error) {
    return { refused: String(error) };
  }
  await Promise.resolve();
  return attr(element, name) === (value ?? null) ? {} : { instead: attribute(element, name) };
}
