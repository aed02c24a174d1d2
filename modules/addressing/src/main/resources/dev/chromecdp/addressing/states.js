// What state an element is in.
import {
  attr,
  box,
  childrenOf,
  closest,
  focused,
  innerText,
  is,
  parentOf,
  related,
  tag,
  tidy,
} from './dom.js';
import { perCall } from './call.js';
import { internalsOf } from './internals.js';
import { labelsOf } from './labels.js';

const focus = perCall(focused);

/**
 * Whether CSS lets it be drawn. It may still have no size.
 * @param {Element} element
 * @returns {boolean}
 */
export function isRendered(element) {
  if (Element.prototype.checkVisibility.call(element, { visibilityProperty: true })) return true;
  const boxless = getComputedStyle(element).display === 'contents' || tag(element) === 'area';
  const parent = parentOf(element);
  return boxless && parent !== null && isRendered(parent);
}

/**
 * Whether it, or something in it, takes up room.
 * @param {Element} element
 * @returns {boolean}
 */
export function hasArea(element) {
  const { width, height } = box(element);
  if (width > 0 && height > 0) return true;
  const { display, overflow } = getComputedStyle(element);
  if (display === 'none' || overflow !== 'visible') return false;
  return childrenOf(element).some((child) =>
    child instanceof Element ? hasArea(child) : child instanceof Text && child.data.trim() !== '',
  );
}

/**
 * Whether a person can see it. A restyled checkbox is seen in its label, and a field that has no
 * size of its own, as the input of a code editor, in what is around it.
 * @param {Element} element
 * @returns {boolean}
 */
export function isVisible(element) {
  if (isRendered(element) && (hasArea(element) || is(element, 'input, textarea, select, area')))
    return true;
  return (
    is(element, 'input:is([type=checkbox i], [type=radio i], [type=file i])') &&
    labelsOf(element).some(isVisible)
  );
}

/** @param {Element} element */
export const isInert = (element) =>
  getComputedStyle(element).getPropertyValue('interactivity') === 'inert' ||
  closest(element, (each) => attr(each, 'inert') !== null) !== null;

/** @param {Element} element */
export const isAriaHidden = (element) =>
  closest(element, (each) => attr(each, 'aria-hidden') === 'true') !== null;

/**
 * What is in a disabled button is disabled too; what is in a disabled fieldset need not be.
 * @param {Element} element
 * @returns {boolean}
 */
export function isDisabled(element) {
  const decides = closest(element, (each) =>
    is(each, ':disabled:not(fieldset), [aria-disabled=true], [aria-disabled=false]'),
  );
  if (decides) return is(decides, ':disabled, [aria-disabled=true]');
  const label = closest(element, (each) => is(each, 'label, a[href], :enabled'));
  return (
    label instanceof HTMLLabelElement && label.control !== null && is(label.control, ':disabled')
  );
}

/** @param {Element} element */
export const isReadOnly = (element) =>
  is(element, 'input[readonly], textarea[readonly], [aria-readonly=true]');

/**
 * @param {Element} element
 * @returns {boolean | 'mixed' | undefined} undefined if it cannot be checked
 */
export function checkedState(element) {
  if (element instanceof HTMLInputElement && /^(checkbox|radio)$/.test(element.type)) {
    return element.indeterminate && element.type === 'checkbox' ? 'mixed' : element.checked;
  }
  const said = attr(element, 'aria-checked') ?? internalsOf(element)?.checked ?? null;
  if (said === null) return undefined;
  return said === 'mixed' ? said : said === 'true';
}

const STATES = Object.entries({
  expanded: '[aria-expanded=true], details[open] > summary',
  selected: '[aria-selected=true], option:checked',
  disabled: ':disabled, [aria-disabled=true]',
  required: ':required, [aria-required=true]',
  pressed: '[aria-pressed=true], [aria-pressed=mixed]',
  readonly: 'input[readonly], textarea[readonly], [aria-readonly=true]',
  invalid: ':user-invalid, [aria-invalid]:not([aria-invalid=false], [aria-invalid=""])',
  current: '[aria-current]:not([aria-current=false], [aria-current=""])',
  busy: '[aria-busy=true]',
});
const ANY_STATE = STATES.map(([, selector]) => selector).join();

/**
 * @param {Element} element
 * @returns {string[]}
 */
export function statesOf(element) {
  const states = element === focus() && element !== document.body ? ['focused'] : [];
  const checked = checkedState(element);
  if (checked) states.push('checked');
  if (checked === 'mixed') states.push(checked);
  states.push(
    ...(internalsOf(element)?.states ?? []).filter((state) => !is(element, `[aria-${state}]`)),
  );
  if (is(element, ANY_STATE))
    states.push(...STATES.filter(([, selector]) => is(element, selector)).map(([state]) => state));
  return states;
}

/**
 * Why an invalid field is so.
 * @param {Element} element
 */
export function complaintOf(element) {
  const said = related(element, 'aria-errormessage').filter(isRendered).map(innerText).join(' ');
  const native = /** @type {HTMLInputElement} */ (element).validationMessage;
  return tidy(said || (typeof native === 'string' ? native : ''));
}
