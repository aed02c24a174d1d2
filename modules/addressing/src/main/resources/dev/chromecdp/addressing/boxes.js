// Rows of fields that take one character each, as for a one-time code.
import { handle } from './call.js';
import { closest, is, select } from './dom.js';
import { fieldOf } from './focus.js';

/** @param {HTMLInputElement} field */
export function boxesAround(field) {
  const boxesIn = (/** @type {Element} */ group) => [
    ...select(group, `input[type="${field.type}" i], input:not([type])`),
  ];
  const group = closest(field, (each) => boxesIn(each).length > 1);
  return group ? boxesIn(group) : [];
}

/**
 * The row of boxes that the element is one of, if they take one character each and no more.
 * @param {Element} element
 */
export function singleBoxes(element) {
  const field = fieldOf(element);
  const boxes = field instanceof HTMLInputElement ? boxesAround(field) : [];
  return boxes.every((each) => is(each, '[maxlength="1"]')) ? boxes.map(handle) : [];
}
