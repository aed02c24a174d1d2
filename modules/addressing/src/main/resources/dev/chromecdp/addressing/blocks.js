// A copy of what a page shows as text, in blocks that can be weighed and cut without touching the page.
import { attr, box, childrenOf, is, select, styleOf, tag } from './dom.js';

/**
 * @typedef {object} Block
 * @property {Element} element
 * @property {string} kind One that Java's `Prose` writes, or '' for a mere span of text.
 * @property {(Block | string)[]} parts
 * @property {boolean} inline
 * @property {boolean} pinned It stays put while the page scrolls.
 * @property {number} chars
 * @property {number} linked How many of its characters are in links.
 * @property {number} prose How many are in runs long enough to be sentences, or in code.
 * @property {boolean} leads It is or holds the main landmark or a first-level heading.
 */

const UNREAD =
  /^(script|style|noscript|template|head|svg|source|video|audio|canvas|iframe|object|embed|input|select|textarea|rp)$/;
const KINDS = new Map(
  Object.entries({
    h1: 'heading',
    h2: 'heading',
    h3: 'heading',
    h4: 'heading',
    h5: 'heading',
    h6: 'heading',
    pre: 'pre',
    blockquote: 'quote',
    ul: 'list',
    ol: 'list',
    table: 'table',
    thead: 'table',
    tbody: 'table',
    tfoot: 'table',
    tr: 'row',
    br: 'br',
    img: 'image',
    b: 'strong',
    strong: 'strong',
    i: 'em',
    em: 'em',
    code: 'code',
    kbd: 'code',
    samp: 'code',
    tt: 'code',
  }),
);
const NEVER_INLINE = /^(pre|h[1-6]|ul|ol|table)$/;
/** A run of text shorter than this is a label, a date or a caption. */
const SENTENCE = 40;

/** @param {Element} element */
const destination = (element) =>
  element instanceof HTMLAnchorElement && /^(https?|mailto):/.test(element.href)
    ? element.href
    : undefined;

/**
 * @param {Element} element
 * @param {string | null} role
 * @param {boolean} inline
 */
function kindOf(element, role, inline) {
  if (element instanceof HTMLAnchorElement)
    return inline && destination(element) ? 'link' : inline ? '' : 'block';
  if (role === 'heading') return 'heading';
  const kind = KINDS.get(tag(element));
  if (inline || (kind && kind !== 'code')) return kind ?? '';
  const style = styleOf(element);
  return style.whiteSpaceCollapse === 'preserve' &&
    /mono|courier|consolas|menlo/i.test(style.fontFamily)
    ? 'pre'
    : 'block';
}

/**
 * @param {Element} element
 * @param {string | null} role
 * @param {string} position
 * @param {boolean} code
 */
function isUnread(element, role, position, code) {
  const name = tag(element);
  if (name === 'dialog' || role === 'dialog' || role === 'tooltip') return false;
  if ((name === 'button' || role === 'button') && !is(element, ':is(h1, h2, h3, h4, h5, h6) *'))
    return true;
  const style = styleOf(element);
  // Line numbers are kept out of a selection, and text for screen readers alone is one pixel wide.
  if (code) return style.userSelect === 'none' || attr(element, 'aria-hidden') === 'true';
  return (
    position === 'absolute' &&
    (box(element).width <= 1 || box(element).right < 0 || style.opacity === '0')
  );
}

/**
 * @param {Element} element
 * @param {boolean} code Whether it is in a listing, whose spaces count.
 * @param {boolean} linked
 * @returns {Block | undefined}
 */
export function copy(element, code = false, linked = false) {
  const name = tag(element);
  if (UNREAD.test(name)) return undefined;
  // Each look at a style or a selector is a call into the browser, and a page has many elements.
  const style = styleOf(element);
  const { display, position } = style;
  if (display === 'none' || style.contentVisibility === 'hidden') return undefined;
  const role = attr(element, 'role');
  if (isUnread(element, role, position, code)) return undefined;
  const inline =
    name === 'img' ||
    name === 'picture' ||
    (/^(inline|contents|ruby|math)/.test(display) && !NEVER_INLINE.test(name));
  const kind = kindOf(element, role, inline);
  const listing = code || kind === 'pre';
  const link = linked || (name === 'a' && attr(element, 'href') !== null && !listing);
  /** @type {Block} */
  const block = {
    element,
    kind,
    parts: [],
    inline,
    pinned: position === 'fixed',
    chars: 0,
    linked: 0,
    prose: 0,
    leads: name === 'main' || name === 'h1' || role === 'main',
  };
  let run = 0;
  const endRun = () => {
    if (run >= SENTENCE || listing) block.prose += run;
    run = 0;
  };
  for (const child of childrenOf(element)) {
    const part = child instanceof Element ? copy(child, listing, link) : undefined;
    if (part) {
      block.parts.push(part);
      block.chars += part.chars;
      block.linked += part.linked;
      block.leads ||= part.leads;
      if (part.inline && part.prose === 0) run += part.chars - part.linked;
      else block.prose += part.prose;
      if (!part.inline) endRun();
    } else if (child instanceof Text && style.visibility === 'visible') {
      const text = child.data.toWellFormed();
      const chars = text.replace(/\s+/g, ' ').trim().length;
      block.parts.push(
        listing
          ? text
          : text
              .replace(/[\uE000-\uF8FF\u200B\u00AD]/g, '')
              .replace(style.whiteSpaceCollapse === 'collapse' ? /\s+/g : /[^\S\n]+/g, ' '),
      );
      block.chars += chars;
      if (link) block.linked += chars;
      // An ideograph says about as much as three letters.
      else run += /[\u3040-\u9FFF\uAC00-\uD7AF]/.test(text) ? chars * 3 : chars;
    }
  }
  endRun();
  // A link or a span around whole blocks does not make them one line.
  if (inline && !listing && block.parts.some((part) => typeof part !== 'string' && !part.inline))
    Object.assign(block, { inline: false, kind: 'block' });
  return block;
}

/** @type {(block: Block) => Block[]} */
export const blocksIn = (block) => block.parts.filter((part) => typeof part !== 'string');

/**
 * A block in the form that Java's `Prose` takes.
 * @param {Block | string} block
 * @returns {unknown[]}
 */
export function written(block) {
  if (typeof block === 'string') return [block];
  const { element, kind } = block;
  /** @type {unknown[]} A loop, as flatMap is several times slower. */
  const parts = [];
  for (const part of block.parts) for (const each of written(part)) parts.push(each);
  switch (kind) {
    case '':
      return parts;
    case 'link':
      // A heading's link to itself.
      return /^[#¶§🔗]$/u.test(parts.join('').trim())
        ? []
        : [{ kind, parts, url: /** @type {HTMLAnchorElement} */ (element).href }];
    case 'image':
      return image(/** @type {HTMLImageElement} */ (element));
    case 'block':
      if (element instanceof HTMLTableCellElement)
        return [{ kind, parts, columns: element.colSpan, rows: element.rowSpan }];
      return [
        {
          kind,
          parts,
          url: blocksIn(block).every((part) => part.inline) ? destination(element) : undefined,
        },
      ];
    case 'heading':
      return [
        {
          kind,
          parts,
          level: Math.min(
            Math.max(parseInt(attr(element, 'aria-level') ?? tag(element).slice(1)) || 2, 1),
            6,
          ),
        },
      ];
    case 'list':
      return [
        { kind, parts, start: element instanceof HTMLOListElement ? element.start : undefined },
      ];
    case 'pre':
      return [{ kind, parts, language: languageOf(element) }];
    case 'table':
    case 'row':
      return [{ kind: laysOut(block) ? 'block' : kind, parts }];
    default:
      return [{ kind, parts }];
  }
}

/**
 * Nothing for a counting pixel, or for a picture that has no address of its own.
 * @param {HTMLImageElement} picture
 */
function image(picture) {
  const url = picture.currentSrc || picture.src;
  return /^https?:/.test(url) && picture.naturalWidth !== 1 && attr(picture, 'width') !== '1'
    ? [{ kind: 'image', parts: [picture.alt.toWellFormed().replace(/\s+/g, ' ').trim()], url }]
    : [];
}

/**
 * Whether a table's cells hold whole passages, and not data.
 * @param {Block} block
 * @returns {boolean}
 */
const laysOut = (block) =>
  blocksIn(block).some((part) =>
    block.kind === 'row'
      ? part.chars > 300 || select(part.element, 'pre, table, h1, h2, h3').length > 0
      : laysOut(part),
  );

/** @param {Element} listing */
function languageOf(listing) {
  const said = [listing.firstElementChild, listing, listing.parentElement].map(
    (each) =>
      each &&
      `${attr(each, 'class')} lang-${attr(each, 'data-language') ?? attr(each, 'data-lang') ?? ''}`,
  );
  return /\blang(?:uage)?-([\w+#-]+)/.exec(said.join(' '))?.[1];
}
