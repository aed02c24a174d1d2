// Finds fields by how a page is built: by the names on its elements, their labels, and their tags.
import { attr, childrenOf, closest, elementsIn, is, tag, textContent, tidy } from 'engine/dom.js';
import { isRendered } from 'engine/states.js';
import { visibleText } from 'engine/texts.js';

/** @typedef {{key: string, keys: string[], kind: string, many: boolean}} Field */

const FURNITURE =
  'nav, aside, [role=navigation], [role=banner], [role=contentinfo], :is(header, footer):not(:is(article, main, section, li) *)';
const UNREAD = 'script, style, template, input, textarea, select, option, s, del, s *, del *';
/** A word in a class that makes `price` some other price. */
const OTHER = /^(old|was|original|compare|regular|label|icon|count|filter|sort)$/;
const PRICE =
  /(-?\p{Sc}\s?\d+([.,' ]\d{3}(?!\d))*([.,]\d+)?|(?<!\d)-?\d+([.,' ]\d{3}(?!\d))*([.,]\d+)? ?(\p{Sc}(?! ?\d)|(USD|EUR|GBP|CHF|kr|zł)(?!\p{L})))/u;
/** How many of a group's members are tried, to see whether it is the list that is wanted. */
const SAMPLE = 5;

/** @type {(name: string) => string} */
const keyOf = (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** @type {(element: Element) => Element[]} */
const elementsOf = (element) => childrenOf(element).filter((child) => child instanceof Element);

/** @type {(element: Element) => string} */
const textOf = (element) => tidy(visibleText(element));

/**
 * What an element is called: by itself, by the label before it, or by its column.
 * @param {Element} element
 */
function namesOf(element) {
  const own = ['itemprop', 'data-field', 'data-testid', 'data-label', 'id', 'class'].flatMap(
    (name) => attr(element, name)?.match(name === 'data-label' ? /.+/g : /\S+/g) ?? [],
  );
  const parts = own.map((name) =>
    name
      .replace(/([a-z])([A-Z])/g, '$1-$2')
      .toLowerCase()
      .split(/[-_]+/),
  );
  if (parts.some((words) => words.length <= 3 && words.some((word) => OTHER.test(word))))
    return { exact: own.filter((_, i) => parts[i].length > 1).map(keyOf), loose: [] };
  const labels = [];
  if (
    is(element, 'dt + dd, th + td:last-child:nth-child(2), :is(b, strong, label) + span:last-child')
  )
    labels.push(element.previousElementSibling);
  if (element instanceof HTMLTableCellElement) {
    const head = element.closest('table')?.rows[0];
    if (head && head !== element.parentElement && is(head, 'thead > *, :not(:has(td))'))
      labels.push(head.cells[element.cellIndex]);
  }
  return {
    exact: [...labels.flatMap((label) => (label ? [textContent(label)] : [])), ...own].map(keyOf),
    loose: parts.flatMap((words) => [words.at(-1), words[0]]),
  };
}

/**
 * @param {Element} element
 * @param {Field} field
 * @returns {string}
 */
function valueOf(element, { kind }) {
  const within = () => [element, ...elementsIn(element)];
  if (kind === 'url') return within().find((each) => each instanceof HTMLAnchorElement)?.href ?? '';
  if (kind === 'image') {
    const image = within().find((each) => each instanceof HTMLImageElement);
    const address = image && (attr(image, 'data-src') ?? image.src);
    return (address && URL.parse(address, document.baseURI)?.href) || '';
  }
  const text = attr(element, 'datetime') ?? attr(element, 'content') ?? textOf(element);
  if (kind !== 'price') return text;
  const struck = within().filter(matching('s, del')).map(textOf);
  const standing = struck.reduce((rest, old) => rest.replace(old, ' '), text);
  return PRICE.exec(standing)?.[0] ?? standing;
}

/** @type {Record<string, ((element: Element) => boolean)[]>} What stands for a field that nothing is named after. */
const BY_KIND = Object.assign(Object.create(null), {
  name: ['h1', 'h2, h3, h4, [role=heading]', 'a[href]'].map(matching),
  description: [matching('p')],
  url: [':is(h1, h2, h3, h4) a[href]', 'a[href]'].map(matching),
  image: [matching('img')],
  datepublished: [matching('time')],
  author: [matching('[rel=author]')],
  price: [
    (/** @type {Element} */ each) =>
      childrenOf(each).some(
        (node) => node instanceof Text && node.length < 40 && PRICE.test(node.data),
      ),
  ],
});

/** @param {string} selector */
function matching(selector) {
  return (/** @type {Element} */ element) => is(element, selector);
}

/**
 * @param {Element} root
 * @param {Field[]} fields
 * @param {boolean} whole Whether the root is the whole page, with its menus.
 */
export function fieldsIn(root, fields, whole) {
  const all = [root, ...elementsIn(root)].filter((each) => !is(each, UNREAD));
  const names = new Map(all.slice(whole ? 1 : 0).map((each) => [each, namesOf(each)]));
  /** @param {Element} each */
  const counts = (each) => isRendered(each) && !(whole && closest(each, matching(FURNITURE)));

  /** @param {Field} field */
  function find(field) {
    if (whole && field.kind === 'url') return [location.href];
    const named = (/** @type {'exact' | 'loose'} */ how) =>
      field.keys.map(
        (key) => (/** @type {Element} */ each) =>
          names.get(each)?.[how].some((name) => name === key),
      );
    const byKind = BY_KIND[field.kind] ?? [];
    const tests =
      whole && field.kind === 'name'
        ? [byKind[0], ...named('exact')]
        : [...named('exact'), ...named('loose'), ...byKind];
    for (const test of tests) {
      const fitting = all.filter(test);
      const values = [];
      for (const [i, each] of fitting.entries()) {
        // Of a wrapper and what it wraps, the inner one is the value.
        const wraps = fitting[i + 1] && Node.prototype.contains.call(each, fitting[i + 1]);
        const value = !wraps && counts(each) && valueOf(each, field);
        if (value && values.push(value) && !field.many) break;
      }
      if (values.length > 0) return values;
    }
    return whole && field.kind === 'name' && document.title ? [tidy(document.title)] : undefined;
  }
  return Object.fromEntries(fields.map((field) => [field.key, find(field)]));
}

/**
 * The rows of the group of like siblings that has most of the fields, and then the most text.
 * @param {Element} root
 * @param {Field[]} fields
 */
export function itemsIn(root, fields) {
  /** @param {Element} each */
  const filled = (each) => Object.values(fieldsIn(each, fields, false)).filter(Boolean).length;
  let best = { members: [root], score: 0 };
  for (const parent of [root, ...elementsIn(root)]) {
    const children = elementsOf(parent).filter(
      (each) => !is(each, `${UNREAD}, td, th, tr:not(:has(td))`),
    );
    if (children.length < 2) continue;
    const furniture = closest(parent, matching(FURNITURE));
    if (furniture && !Node.prototype.contains.call(furniture, root)) continue;
    const groups = Map.groupBy(children, (each) =>
      is(each, 'tr, li, article')
        ? tag(each)
        : `${tag(each)} ${attr(each, 'class')?.match(/[^\s\d]+/)}`,
    );
    for (const group of groups.values()) {
      const members = group.length > 1 ? group.filter(isRendered) : [];
      if (members.length < 2) continue;
      const sample = members.slice(0, SAMPLE);
      const share =
        sample.reduce((sum, each) => sum + filled(each), 0) / sample.length / fields.length;
      const length = Math.min(200, textContent(sample[0]).trim().length);
      const score = share ** 4 * Math.log(1 + members.length) * Math.log(2 + length);
      if (score > best.score) best = { members, score };
    }
  }
  // A page with a single result has no group, and is no result itself.
  return best.score === 0 && root === document.body
    ? []
    : best.members.map((each) => fieldsIn(each, fields, false));
}
