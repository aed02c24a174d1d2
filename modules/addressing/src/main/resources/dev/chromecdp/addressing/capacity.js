// What a field holds, and what it could hold.
import { is } from './dom.js';
import { editorAround, editorText } from './editors.js';

/** The types for which the browser has no trusted input, each with an example. */
export const PICKED = new Map(
  Object.entries({
    date: '2027-03-09',
    time: '14:30',
    'datetime-local': '2027-03-09T14:30',
    month: '2027-03',
    week: '2027-W10',
    color: '#3366ff',
    range: 'a number on its scale',
  }),
);

/**
 * @param {Element} field
 * @returns {field is HTMLInputElement | HTMLTextAreaElement}
 */
export function isPlain(field) {
  return (
    field instanceof HTMLInputElement ||
    (field instanceof HTMLTextAreaElement && !editorAround(field))
  );
}

/** @param {Element} field */
export const contentOf = (field) => (isPlain(field) ? field.value : editorText(field));

/**
 * Why the field could not hold the value, or else the form in which it would.
 * @param {Element} field
 * @param {string} value
 */
export function examine(field, value) {
  if (
    isPlain(field) &&
    field.maxLength >= 0 &&
    value.length > field.maxLength &&
    !is(field, '[type=number i]')
  ) {
    return {
      refusal: `the field takes at most ${field.maxLength} characters, and the value has ${value.length}`,
      hint: 'shorten the value',
    };
  }
  if (!(field instanceof HTMLInputElement)) return {};
  if (value.includes('\n'))
    return {
      refusal: 'the field holds one line, and the value has a line break',
      hint: 'to press Enter, use key or type',
    };
  const example = PICKED.get(field.type);
  if (!example) return {};
  const trial = /** @type {HTMLInputElement} */ (field.cloneNode());
  trial.value = value.trim();
  const possible =
    field.type === 'range'
      ? value.trim() !== '' && trial.valueAsNumber === Number(value)
      : field.type === 'color'
        ? isColour(trial, value.trim())
        : trial.value !== '' || value === '';
  return possible
    ? { expected: trial.value }
    : {
        refusal: `a ${field.type} field cannot hold that value`,
        hint: `give one that exists, such as ${example}`,
      };
}

/**
 * A colour field turns black for what it does not understand.
 * @param {HTMLInputElement} trial
 * @param {string} value
 */
const isColour = (trial, value) =>
  CSS.supports('color', value) &&
  (trial.value !== '#000000' || /^(#000|#000000|black)$/i.test(value));
