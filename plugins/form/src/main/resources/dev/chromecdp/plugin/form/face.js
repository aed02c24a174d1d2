// What a dropdown shows as its value.
import { box, childrenOf, closest, contains, elementsIn, is, parentOf, tidy } from 'engine/dom.js';
import { isAriaHidden } from 'engine/states.js';
import { isPassword } from 'engine/values.js';
import { ANNOUNCEMENT, inSight } from './popups.js';

const FIELD = 'input:not([type=hidden i]), textarea, select, [role=combobox], [aria-haspopup]';

/**
 * What is drawn as the field: with its chosen values, and without its neighbours.
 * @param {Element} field
 */
export function frameOf(field) {
  let frame = field;
  // Only a text box has its value drawn beside it.
  if (!is(field, 'input') && tidy(field.textContent ?? '')) return frame;
  for (
    let outer = parentOf(field), depth = 0;
    outer && depth < 5;
    outer = parentOf(outer), depth++
  ) {
    if (
      is(outer, 'body, form, fieldset, tr, [role=row], dialog, [role=dialog]') ||
      box(outer).height > 160
    )
      break;
    if (
      elementsIn(outer).some(
        (each) =>
          is(each, FIELD) &&
          !contains(field, each) &&
          !contains(each, field) &&
          inSight(each) &&
          !isAriaHidden(each) &&
          box(each).width > 40,
      )
    )
      break;
    frame = outer;
    const { borderBottomWidth, boxShadow } = getComputedStyle(outer);
    if (parseFloat(borderBottomWidth) > 0 || boxShadow !== 'none') break;
  }
  return frame;
}

/**
 * The runs of text that are drawn in an element.
 * @param {Element} element
 * @param {Element[]} popups
 * @returns {string[]}
 */
export function textsIn(element, popups) {
  const style = getComputedStyle(element);
  if (
    popups.includes(element) ||
    is(element, 'select, style, script, legend, [role=option]:not([aria-selected=true])') ||
    style.display === 'none' ||
    style.opacity === '0'
  )
    return [];
  if (
    style.overflow !== 'visible' &&
    style.display !== 'contents' &&
    Math.min(box(element).width, box(element).height) <= 1
  )
    return [];
  if (
    is(element, 'label') &&
    !element.querySelector(FIELD) &&
    closest(element, (each) => is(each, FIELD)) === null
  )
    return [];
  const children = childrenOf(element);
  const own =
    style.visibility === 'visible'
      ? tidy(children.map((child) => (child instanceof Text ? child.data : '')).join(''))
      : '';
  const inner = children.flatMap((child) =>
    child instanceof Element && !is(child, ANNOUNCEMENT) ? textsIn(child, popups) : [],
  );
  return own ? [own, ...inner] : inner;
}

/** @param {Element} frame */
export function typedIn(frame) {
  return [frame, ...elementsIn(frame)].flatMap((each) =>
    each instanceof HTMLInputElement &&
    is(each, ':not([type=checkbox i], [type=radio i])') &&
    !isPassword(each) &&
    inSight(each)
      ? tidy(each.value) || []
      : [],
  );
}
