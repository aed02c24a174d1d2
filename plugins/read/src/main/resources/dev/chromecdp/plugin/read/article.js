// Finds a page's main content: cuts away the furniture, then closes in on where the prose is.
import { attr, innerText, is, select, tag, tidy } from 'engine/dom.js';
import { isRendered } from 'engine/states.js';
import { visibleText } from 'engine/texts.js';
import { blocksIn, copy, written } from 'engine/blocks.js';

/** @typedef {import('engine/blocks.js').Block} Block */

const LANDMARKS = `nav, aside, footer:not(blockquote *), search, dialog, header:not(:is(article, main, section, [role=main]) *),
  [role=navigation], [role=complementary], [role=contentinfo], [role=banner], [role=search], [role=menu], [role=menubar],
  [role=toolbar], [role=tablist], [role=dialog], [role=alertdialog], [role=tooltip], [aria-hidden=true]`;
/** An aside within the text that is a note to it, and no rail beside it. */
const NOTE =
  'aside:is([role=note], [role=doc-footnote], [class*=note i], [class*=warning i], [class*=callout i], [class*=admonition i])';
const FURNITURE =
  /(^| )(ads?|advert\w*|banner|breadcrumbs?|consent|cookies?|footer|masthead|menu|nav|navbar|navigation|newsletter|pagination|pager|popup|promo|recommended|related|share|sharing|sidebar|signature|social|sponsored|subscribe|toc|toolbar|trending)( |$)/;
const REMARKS = /(^| )(comments?|replies|responses)( |$)/;
/** The share of the prose that a part must hold for the rest to be left behind. */
const BULK = 0.7;

/** @param {Element} element */
function labelOf(element) {
  if (!is(element, '[id], [class]')) return '';
  // An id made from a heading, or a class made from a post's tags, says what the text is about.
  const id =
    is(element, 'section, h1, h2, h3, h4, h5, h6') && !/^comments?$/.test(attr(element, 'id') ?? '')
      ? ''
      : attr(element, 'id');
  const classes = attr(element, 'class')?.replace(
    /\b(tag|category|has|with|no)-\S+|\S*[[:]\S*/g,
    '',
  );
  return `${id ?? ''} ${classes ?? ''}`
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\s_-]+/g, ' ')
    .toLowerCase();
}

/**
 * @param {Block} block
 * @param {number} total The page's prose. What holds most of it is no furniture, whatever its name.
 * @param {boolean} remarks Whether comments count as content.
 */
function isFurniture(block, total, remarks) {
  const { element } = block;
  const label = block.inline && block.chars > 0 && block.linked === 0 ? '' : labelOf(element);
  if (!remarks && !block.leads && REMARKS.test(label)) return true;
  if (block.prose > total * 0.6 && !is(element, 'dialog, [role=dialog], [role=alertdialog]'))
    return false;
  if (is(element, LANDMARKS))
    return (
      !is(element, NOTE) && !(block.leads && block.prose > 0 && block.linked * 3 < block.chars)
    );
  return (
    !block.leads &&
    (block.pinned || FURNITURE.test(label) || (tag(element) === 'form' && block.prose < 300))
  );
}

/**
 * A block without the parts that fail a test.
 * @param {Block} block
 * @param {(part: Block) => boolean} drop
 * @returns {Block}
 */
function without(block, drop) {
  if (block.kind === 'pre' || block.parts.every((part) => typeof part === 'string')) return block;
  /** @type {Block} */
  const kept = { ...block, parts: [] };
  for (const part of block.parts) {
    if (typeof part === 'string') {
      kept.parts.push(part);
      continue;
    }
    const rest = drop(part) ? undefined : without(part, drop);
    kept.chars -= part.chars - (rest?.chars ?? 0);
    kept.linked -= part.linked - (rest?.linked ?? 0);
    kept.prose -= part.prose - (rest?.prose ?? 0);
    if (rest) kept.parts.push(rest);
  }
  return kept;
}

/**
 * A box that is mostly links, or teasers that each hang on one. A plain list or table belongs to the text.
 * @param {Block} block
 */
function isRail(block) {
  if (block.leads || block.inline || !is(block.element, 'div, section, td:has(a ~ a ~ a)'))
    return false;
  const teasers = blocksIn(block).filter(
    (part) =>
      part.prose > 0 &&
      part.prose < 250 &&
      blocksIn(part).some(
        (inner) => !inner.inline && inner.chars > 15 && inner.linked === inner.chars,
      ),
  );
  const links = block.linked > block.chars * 0.6 && block.prose < 80;
  const teases =
    teasers.length > 2 && teasers.reduce((sum, part) => sum + part.prose, 0) > block.prose * 0.9;
  return (links || teases) && select(block.element, 'pre, table').length === 0;
}

/**
 * The innermost block that has the bulk of the prose, and none of its own kind beside it.
 * @param {Block} block
 * @returns {Block}
 */
function coreOf(block) {
  const parts = blocksIn(block);
  const best = parts.reduce((a, b) => (b.prose > a.prose ? b : a), parts[0]);
  if (!best || best.inline || best.prose === 0) return block;
  const marked = is(best.element, 'article, main, [role=main], [itemprop=articleBody]');
  if (
    best.prose < block.prose * (marked ? 0.5 : BULK) ||
    is(best.element, 'p, pre, blockquote, ul, ol, dl')
  )
    return block;
  const sameKind = (/** @type {Block} */ part) =>
    tag(part.element) === tag(best.element) &&
    attr(part.element, 'class') === attr(best.element, 'class') &&
    !is(part.element, 'td, div:not([class])');
  const continued = parts.some(
    (part) =>
      part !== best &&
      (is(part.element, 'h2, h3, pre') ||
        (part.prose > 0 &&
          (sameKind(part) || (!marked && is(part.element, 'p, blockquote, section'))))),
  );
  return continued || (is(block.element, 'article') && !marked) ? block : coreOf(best);
}

/**
 * @param {Block} block
 * @returns {Block | undefined} its first first-level heading
 */
function headlineOf(block) {
  if (tag(block.element) === 'h1') return block.chars > 0 ? block : undefined;
  return blocksIn(block)
    .filter((part) => part.leads)
    .map(headlineOf)
    .find(Boolean);
}

/** @param {string} selector */
const meta = (selector) => tidy(document.querySelector(selector)?.getAttribute('content') ?? '');

function byline() {
  const shown = [
    ...document.querySelectorAll('[rel=author], [itemprop=author], [class*=byline i], .author'),
  ].filter(isRendered);
  return (
    meta('meta[name=author]') ||
    (shown
      .map((each) => tidy(innerText(each)))
      .find((text) => text && text.length < 100)
      ?.replace(/^by /i, '') ??
      '')
  );
}

export function article() {
  const root = document.body ?? document.documentElement;
  const page = root && copy(root);
  if (!page) return { content: [], whole: '', title: '', byline: '' };
  const cleared = (/** @type {boolean} */ remarks) =>
    without(
      without(page, (part) => isFurniture(part, page.prose, remarks)),
      (part) => part.prose < page.prose * 0.6 && isRail(part),
    );
  let kept = cleared(false);
  // In a discussion, the comments are all that there is.
  if (kept.prose < Math.min(250, page.prose / 2)) kept = cleared(true);
  const core = coreOf(kept);
  const own = headlineOf(core);
  const headline = own ?? headlineOf(kept);
  return {
    content: [...(headline && !own ? written(headline) : []), ...written(core)],
    whole: visibleText(root).trim().toWellFormed(),
    title:
      (headline && tidy(innerText(headline.element)).replace(/\s*[#¶]$/, '')) ||
      meta('meta[property="og:title"]') ||
      tidy(document.title),
    byline: byline(),
  };
}
