// What `value` and `text` read from an element.
import { is, textContent, tidy } from 'engine/dom.js';
import { checkedState, isRendered } from 'engine/states.js';
import { visibleText } from 'engine/texts.js';
import { isSecret, valueOf } from 'engine/values.js';

/** @param {Element} element */
export function held(element) {
  if (isSecret(element)) return { value: valueOf(element) ?? '', masked: true };
  if (element instanceof HTMLSelectElement) {
    const chosen = [...element.selectedOptions];
    return {
      value: chosen.map((option) => option.value).join(', '),
      selected: chosen.map((option) => tidy(option.label)),
    };
  }
  const checked = checkedState(element);
  const own =
    element instanceof HTMLInputElement || element instanceof HTMLOptionElement
      ? element.value
      : undefined;
  return {
    value: valueOf(element) ?? own ?? wording(element),
    checked: checked === undefined ? undefined : checked === true,
  };
}

/** @param {Element[]} elements */
export const values = (...elements) => elements.map((element) => held(element).value);

/** @param {Element} element */
const wording = (element) =>
  (isRendered(element) ? visibleText(element) : textContent(element)).trim().toWellFormed();

/**
 * @param {Element} element
 * @param {boolean} shown Whether it must be. One that is drawn but empty has the text ''.
 */
export function text(element, shown) {
  if (shown && !isRendered(element))
    return { obstacle: 'hidden', detail: 'it is hidden (--wait ready reads it as it is)' };
  if (is(element, 'input:is([type=button i], [type=submit i], [type=reset i])'))
    return held(element).value;
  return is(element, 'input, textarea, select') ? (valueOf(element) ?? '') : wording(element);
}
