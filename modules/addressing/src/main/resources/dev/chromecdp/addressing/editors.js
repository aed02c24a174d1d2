// What a rich editor or a code editor shows.
import { box, childrenOf, closest, elementsIn, innerText, is, parentOf } from './dom.js';

/** No standard marks line numbers or a placeholder, but editors agree on what to call them. */
const FURNITURE =
  '[aria-hidden=true], [class*=gutter], [class*=line-numbers], [class*=placeholder i]:not([data-placeholder]), [data-slate-placeholder], [role=listbox], [role=tooltip], [role=alert], [aria-live], textarea';

/**
 * Whether it takes text and leaves the drawing to the page.
 * @param {Element} element
 */
export const hasEditContext = (element) => Boolean(Reflect.get(element, 'editContext'));

/**
 * What a code editor draws its text in, if this is the unseen field that takes its keys.
 * @param {Element} field
 */
export function editorAround(field) {
  if (!(field instanceof HTMLTextAreaElement) && !hasEditContext(field)) return undefined;
  /** @type {(element: Element | null) => boolean} */
  const tiny = (element) =>
    element !== null && Math.min(box(element).width, box(element).height) < 4;
  const { opacity, position, zIndex } = getComputedStyle(field);
  const buried = position === 'absolute' && Number(zIndex) < 0;
  if (!tiny(field) && !tiny(parentOf(field)) && opacity !== '0' && !buried) return undefined;
  let outer = parentOf(field);
  while (tiny(outer)) outer = outer && parentOf(outer);
  return outer && !is(outer, 'body, form') ? outer : undefined;
}

/**
 * Lines that are placed one by one may be in any order in the document.
 * @param {Element} element
 */
function inReadingOrder(element) {
  const children = childrenOf(element);
  const placed = children
    .filter((child) => child instanceof Element)
    .filter((child) => getComputedStyle(child).position === 'absolute');
  return placed.length === children.length
    ? placed.sort((a, b) => box(a).top - box(b).top)
    : children;
}

/**
 * @param {Element} element
 * @param {boolean} drawn Whether the page draws the text itself, and may hide it from screen readers.
 * @returns {string}
 */
function textIn(element, drawn) {
  if (!drawn && !element.querySelector(FURNITURE)) return innerText(element);
  return inReadingOrder(element)
    .map((child) => {
      if (!(child instanceof Element)) return child instanceof Text ? child.data : '';
      const furniture = is(
        child,
        drawn ? FURNITURE.replace('[aria-hidden=true], ', '') : FURNITURE,
      );
      if (furniture || !child.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
        return '';
      if (is(child, 'br')) return '\n';
      const text = textIn(child, drawn);
      const { display, position } = getComputedStyle(child);
      return display.startsWith('inline') || (!text && position === 'absolute')
        ? text
        : `${text.replace(/\n$/, '')}\n`;
    })
    .join('');
}

/**
 * An editor's text without its line numbers or its placeholder.
 * @param {Element} field
 */
export function editorText(field) {
  const around = editorAround(field);
  return textIn(around ?? field, around !== undefined)
    .replace(/[\u200B\uFEFF]/g, '')
    .replaceAll('\u00A0', ' ')
    .trim();
}

/**
 * Whether it has more text than fits, and so may be drawing only the part that is in view.
 * @param {Element} field
 */
export function overflows(field) {
  const editor = editorAround(field) ?? field;
  /** @type {(each: Element) => boolean} */
  const spills = (each) =>
    each.clientHeight > 0 &&
    (each.scrollHeight > each.clientHeight + 20 || each.scrollWidth > each.clientWidth + 20);
  return (
    box(editor).height > innerHeight ||
    closest(editor, (each) => !is(each, 'html, body') && spills(each)) !== null ||
    elementsIn(editor).some(spills)
  );
}
