// What kind of control an element stands for, and the controls that need no list to be opened.
import { track, watchAftermath } from 'engine/aftermath.js';
import { handle } from 'engine/call.js';
import { mention } from 'engine/describe.js';
import {
  attr,
  box,
  closest,
  contains,
  elementsIn,
  is,
  parentOf,
  rootOf,
  select,
  tidy,
} from 'engine/dom.js';
import { contentOf } from 'engine/capacity.js';
import { fieldOf, obstacleTo } from 'engine/focus.js';
import { labelsOf } from 'engine/labels.js';
import { nameOf } from 'engine/names.js';
import { isControl } from 'engine/roles.js';
import { checkedState, isAriaHidden, isDisabled, isRendered, isVisible } from 'engine/states.js';

const RADIO = 'input[type=radio i], [role=radio], [role=menuitemradio]';
const TOGGLE = `${RADIO}, input[type=checkbox i], [role=checkbox], [role=switch], [aria-checked], [aria-pressed]`;
const DROPDOWN =
  '[role=combobox], [role=listbox], [role=menu], [role=tree], [aria-haspopup]:not([aria-haspopup=false]), input[aria-autocomplete=list], input[aria-autocomplete=both]';

/** @type {(scope: Element, selector: string) => Element[]} */
const shownIn = (scope, selector) =>
  elementsIn(scope).filter((each) => is(each, selector) && isVisible(each) && !isAriaHidden(each));

/**
 * What a page draws in place of a native list that it has put out of sight.
 * @param {HTMLSelectElement} select
 */
function standInFor(select) {
  const putAway =
    is(select, '[hidden], [tabindex="-1"]') ||
    isAriaHidden(select) ||
    !isRendered(select) ||
    Math.min(box(select).width, box(select).height) <= 4;
  if (!putAway) return undefined;
  const beside = [select.nextElementSibling, select.previousElementSibling]
    .filter((each) => each !== null)
    .filter(isVisible);
  const drawn = beside.flatMap((each) =>
    is(each, DROPDOWN) ? each : shownIn(each, DROPDOWN).slice(0, 1),
  );
  const chosen = tidy(select.selectedOptions[0]?.label ?? '');
  return (
    closest(parentOf(select), (each) => is(each, DROPDOWN)) ??
    drawn[0] ??
    beside.find((each) => chosen && tidy(each.textContent ?? '').startsWith(chosen))
  );
}

/**
 * The control that has an element as its label through ARIA. A list that it opens may share it.
 * @param {Element} label
 */
function labelledBy(label) {
  const id = attr(label, 'id');
  if (!id || isControl(label)) return undefined;
  const all = [...select(rootOf(label), `[aria-labelledby~="${CSS.escape(id)}"]`)].filter(
    isVisible,
  );
  const dropdown = all.find((each) => is(each, DROPDOWN));
  return (
    dropdown ??
    (all.length === 1 && is(all[0], `${TOGGLE}, [role=radiogroup]`) ? all[0] : undefined)
  );
}

/**
 * @param {Element} element
 * @returns {{kind: string, control: Element}}
 */
function classify(element) {
  const label = is(element, 'legend')
    ? parentOf(element)
    : isControl(element)
      ? null
      : closest(element, (each) => is(each, 'label'));
  const control =
    (label instanceof HTMLLabelElement ? label.control : label) ??
    labelledBy(label ?? element) ??
    element;
  if (control instanceof HTMLSelectElement) {
    const standIn = standInFor(control);
    return standIn ? { kind: 'dropdown', control: standIn } : { kind: 'native', control };
  }
  if (control instanceof HTMLInputElement && control.list) return { kind: 'suggesting', control };
  if (is(control, TOGGLE)) return { kind: 'toggle', control };
  if (is(control, DROPDOWN)) return { kind: 'dropdown', control };
  if (!isControl(control) && !is(control, 'html, body')) {
    if (shownIn(control, RADIO).length > 1) return { kind: 'radios', control };
    const [first, ...others] = shownIn(control, `select, ${TOGGLE}, ${DROPDOWN}`);
    if (first && others.every((each) => contains(first, each))) return classify(first);
  }
  if (fieldOf(control))
    return {
      kind:
        is(control, '[readonly]:not([type=password i])') ||
        is(parentOf(control) ?? control, DROPDOWN)
          ? 'prompt'
          : 'text',
      control,
    };
  const toggle = closest(control, (each) => is(each, TOGGLE));
  return toggle ? { kind: 'toggle', control: toggle } : { kind: 'other', control };
}

/** @param {Element} element */
export function inspect(element) {
  const { kind, control } = classify(element);
  return { kind, handle: handle(control), mention: mention(control) };
}

/** @param {HTMLOptionElement} option */
const groupOf = (option) => tidy(option.closest('optgroup')?.label ?? '');

/**
 * The options of a native list, of an input's datalist, or of a group of radio buttons.
 * @param {Element} control
 */
export function options(control) {
  if (control instanceof HTMLSelectElement || control instanceof HTMLInputElement) {
    const all =
      control instanceof HTMLSelectElement ? control.options : (control.list?.options ?? []);
    return (
      obstacleTo(control) ??
      [...all]
        .filter((each) => !each.hidden || each.selected)
        .map((each) => ({
          handle: handle(each),
          label: tidy(each.label) || each.value,
          value: each.value,
          group: groupOf(each),
          disabled: each.matches(':disabled'),
          chosen: each.selected,
        }))
    );
  }
  return shownIn(control, RADIO).map((each) => ({
    handle: handle(each),
    label: nameOf(each),
    value: attr(each, 'value'),
    group: '',
    disabled: isDisabled(each),
    chosen: checkedState(each) === true,
  }));
}

/**
 * The browser's own popup is beyond the reach of input, so the choice is made as it would make it.
 * @param {HTMLSelectElement} select
 * @param {HTMLOptionElement} option
 * @returns {Promise<boolean>} whether the page kept the choice
 */
export function choose(select, option) {
  const { label, value } = option;
  const find = track(select);
  select.focus();
  const settled = watchAftermath();
  option.selected = true;
  for (const type of ['input', 'change'])
    select.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  const kept = () =>
    [...(find() ?? select).selectedOptions].some(
      (each) => each === option || (each.value === value && each.label === label),
    );
  return settled(kept, !kept());
}

/** @param {Element} toggle */
const stateOf = (toggle) => String(checkedState(toggle) ?? attr(toggle, 'aria-pressed') ?? false);

/** @type {{find: () => Element | undefined, settled: ReturnType<typeof watchAftermath>} | undefined} */
let watched;

/**
 * Reads a checkbox that is about to be clicked.
 * @param {Element} toggle
 */
export function watchToggle(toggle) {
  watched = { find: track(toggle), settled: watchAftermath() };
  return { state: stateOf(toggle), radio: is(toggle, RADIO), handle: handle(surfaceOf(toggle)) };
}

/**
 * A checkbox that has no size and no label is drawn by the small element around it.
 * @param {Element} toggle
 */
function surfaceOf(toggle) {
  /** @type {(each: Element) => boolean} */
  const drawn = (each) => Math.min(box(each).width, box(each).height) > 2;
  const around = parentOf(toggle);
  if (drawn(toggle) || labelsOf(toggle).some(isVisible) || isDisabled(toggle) || !around)
    return toggle;
  return drawn(around) &&
    box(around).height <= 64 &&
    elementsIn(around).every((each) => each === toggle || !isControl(each))
    ? around
    : toggle;
}

/** The state in which that checkbox has come to rest, or `gone`. */
export function toggled() {
  return watched?.settled(() => {
    const toggle = watched?.find();
    return toggle ? stateOf(toggle) : 'gone';
  }, false);
}

/**
 * What a control holds, for noticing that a later field has changed it. It is never shown.
 * @param {Element} element
 */
export function holding(element) {
  const { kind, control } = classify(element);
  if (control instanceof HTMLSelectElement)
    return [...control.selectedOptions].map((each) => each.value).join('\n');
  if (kind === 'toggle') return stateOf(control);
  if (kind === 'radios') return shownIn(control, RADIO).map(stateOf).join();
  const field = fieldOf(control);
  return field && kind !== 'dropdown' ? contentOf(field) : '';
}
