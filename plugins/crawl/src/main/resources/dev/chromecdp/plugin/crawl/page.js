// What a crawl takes from a document.
import { copy, written } from 'engine/blocks.js';
import { allRoots, attr, is, select, textContent, tidy } from 'engine/dom.js';

/** How frameworks mark a link that does something, and leads nowhere. */
const ACTS = `[data-method]:not([data-method=get i]), [data-turbo-method]:not([data-turbo-method=get i]),
  [data-confirm], [data-turbo-confirm], [hx-delete], [hx-post], [onclick*="confirm("]`;

/** @param {Element} link */
function described(link) {
  const name = tidy(textContent(link)) || (attr(link, 'aria-label') ?? attr(link, 'title') ?? '');
  return {
    // Only `href` knows the page's encoding, and an SVG link has none of that kind.
    url:
      link instanceof HTMLAnchorElement
        ? link.href
        : (URL.parse(attr(link, 'href') ?? '', document.baseURI)?.href ?? ''),
    text: name.length > 60 ? '' : name,
    acts: is(link, ACTS),
  };
}

/** @param {boolean} withContent */
export function page(withContent) {
  // A frame of another site, such as an advertisement, is no part of this one.
  if ([...location.ancestorOrigins].some((outer) => outer !== origin)) return { links: [] };
  const root = document.body ?? document.documentElement;
  const blocks = withContent && root && copy(root);
  return {
    url: location.href,
    title: tidy(document.title),
    links: allRoots()
      .flatMap((each) => [...select(each, ':is(a, area)[href]:not([download])')])
      .map(described),
    content: blocks ? written(blocks) : [],
  };
}
