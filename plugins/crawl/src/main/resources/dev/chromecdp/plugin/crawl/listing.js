// What `paginate` needs to know of a page, and its scrolling.
import { allElements, attr, box, closest, is, styleOf } from 'engine/dom.js';
import { isDisabled, isVisible } from 'engine/states.js';
import { visibleText } from 'engine/texts.js';

/** What the page shows, as a number that differs if that does. */
export function fingerprint() {
  const shown =
    visibleText(document.body ?? document.documentElement) +
    [...document.images].map((image) => image.src).join();
  let hash = 0;
  for (let i = 0; i < shown.length; i++) hash = (Math.imul(hash, 31) + shown.charCodeAt(i)) | 0;
  return `${shown.length}:${hash}`;
}

/**
 * Whether a control leads on. Pagers often disable theirs by a class alone.
 * @param {Element} element
 */
export const leadsOn = (element) =>
  isVisible(element) &&
  !isDisabled(element) &&
  styleOf(element).pointerEvents !== 'none' &&
  !closest(
    element,
    (each) =>
      (each === element || is(each, 'li')) &&
      /(^|[\s-])disabled(\s|$)/.test(attr(each, 'class') ?? ''),
  );

/** The largest box that scrolls, which is often the page. */
function scroller() {
  const page = document.scrollingElement ?? document.documentElement;
  /** @param {Element} each */
  const area = (each) =>
    each.scrollHeight <= each.clientHeight + 1
      ? 0
      : each === page
        ? (innerWidth * innerHeight) / 2
        : /auto|scroll/.test(styleOf(each).overflowY)
          ? box(each).width * box(each).height
          : 0;
  return allElements().reduce((best, each) => (area(each) > area(best) ? each : best), page);
}

/** Scrolls by nearly a screen, lets the page hear of it, and says whether anything moved. */
export async function scrollOn() {
  const element = scroller();
  const before = element.scrollTop;
  element.scrollBy({ top: Math.min(element.clientHeight, innerHeight) * 0.9, behavior: 'instant' });
  const moved = element.scrollTop !== before;
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return moved;
}
