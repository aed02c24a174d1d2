// What a page offers to `extract`. Java chooses among it, and gives the values their types.
import { attr, childrenOf, select, tag, textContent, tidy } from 'engine/dom.js';
import { fieldsIn, itemsIn } from './structure.js';

/** Blocks that are not JSON are left out. Many have a raw line break in a string, which is mended. */
const linked = () =>
  [...select(document, 'script[type*="ld+json" i]')].flatMap((script) => {
    try {
      return [
        JSON.parse(
          textContent(script)
            .replace(/^\s*(<!--|\/\/\s*<!\[CDATA\[)|(-->|\/\/\s*\]\]>|;)\s*$/g, '')
            .replace(/[\n\r\t]/g, ' '),
        ),
      ];
    } catch {
      return [];
    }
  });

/** @param {Element} element */
function propertyValue(element) {
  if (attr(element, 'itemscope') !== null) return item(element);
  const own = ['content', 'datetime', ...(/^(data|meter)$/.test(tag(element)) ? ['value'] : [])]
    .map((name) => attr(element, name))
    .find(Boolean);
  const address = attr(element, 'src') ?? attr(element, 'href');
  const named = /\b(name|author|brand)\b/.test(attr(element, 'itemprop') ?? '');
  return (
    own ??
    (address && !named ? URL.parse(address, document.baseURI)?.href : tidy(textContent(element)))
  );
}

/**
 * A microdata item, in the shape of JSON-LD.
 * @param {Element} scope
 */
function item(scope) {
  /** @type {Record<string, unknown[]>} */
  const properties = Object.create(null);
  properties['@type'] = [attr(scope, 'itemtype')];
  /** @param {Node} node */
  const walk = (node) => {
    if (!(node instanceof Element)) return;
    for (const name of attr(node, 'itemprop')?.match(/\S+/g) ?? [])
      (properties[name] ??= []).push(propertyValue(node));
    if (attr(node, 'itemscope') === null) childrenOf(node).forEach(walk);
  };
  childrenOf(scope).forEach(walk);
  return properties;
}

/** OpenGraph first, without its prefixes. Of the other tags, only those that describe the page. */
function meta() {
  /** @type {Record<string, string[]>} */
  const found = Object.create(null);
  for (const selector of [
    'meta:is([property*=":"], [name^="og:"])',
    'meta:is([name^="twitter:"], [name=description i], [name=author i], [name=keywords i])',
  ]) {
    const before = new Set(Object.keys(found));
    for (const each of select(document, selector)) {
      const name = (attr(each, 'property') ?? attr(each, 'name') ?? '').replace(/^\w+:/, '');
      if (!before.has(name)) (found[name] ??= []).push(tidy(attr(each, 'content') ?? ''));
    }
  }
  return found;
}

function decimalMark() {
  try {
    return (1.5).toLocaleString(document.documentElement.lang || 'en').includes(',') ? ',' : '.';
  } catch {
    return '.';
  }
}

/**
 * @param {import('./structure.js').Field[]} fields
 * @param {boolean} multiple
 * @param {Element[]} scope
 */
export function sources(fields, multiple, ...scope) {
  const root = scope[0] ?? document.body ?? document.documentElement;
  return {
    linked: linked(),
    microdata: [...select(document, '[itemscope]:not([itemscope] [itemprop])')].map(item),
    meta: meta(),
    structure: !multiple
      ? [fieldsIn(root, fields, scope.length === 0)]
      : scope.length > 1
        ? scope.map((each) => fieldsIn(each, fields, false))
        : itemsIn(root, fields),
    decimal: decimalMark(),
  };
}
