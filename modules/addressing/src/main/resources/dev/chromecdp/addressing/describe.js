// An element in a few words: for snapshots, candidates, and messages.
import { attr, cut, innerText, is, isUnmarked, parentOf, styleOf, tag, tidy } from './dom.js';
import { nameOf } from './names.js';
import { leadOf, refOf, rowOf } from './refs.js';
import { CONTROLS, roleOf } from './roles.js';
import { visibleText } from './texts.js';

export const LONGEST_NAME = 200;

/** @type {WeakSet<Element>} Java finds these, which script cannot. */
const listening = new WeakSet();

/** @param {Element[]} elements */
export const addListening = (...elements) => elements.forEach((element) => listening.add(element));

/**
 * Whether an element with no role of a control still answers to a click.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 * @param {boolean} unmarked
 */
export function isClickable(element, style = styleOf(element), unmarked = isUnmarked(element)) {
  const parent = style.cursor === 'pointer' && parentOf(element);
  const signalled = parent ? styleOf(parent).cursor !== 'pointer' : false;
  if (
    !signalled &&
    !listening.has(element) &&
    (unmarked || !is(element, '[onclick], [draggable=true], [tabindex="0"]'))
  )
    return false;
  return !is(element, 'html, body, label[for], label:has(input, select, textarea)');
}

/**
 * The role and the name that stand for an element. Without a role it is `clickable` or `text`.
 * @param {Element} element
 */
export function identify(element, own = roleOf(element)) {
  const role = own || (isClickable(element) ? 'clickable' : 'text');
  const name = nameOf(element, role);
  const wordy = !name && (role === 'text' || role === 'paragraph' || role === 'listitem');
  return {
    role,
    name: cut(wordy ? tidy(innerText(element) || visibleText(element)) : name, LONGEST_NAME),
  };
}

/**
 * Enough to choose an element among others, and a ref to act on it by.
 * @param {Element} element
 */
export function candidate(element) {
  const { role, name } = identify(element);
  return {
    ref: refOf(element, role, name),
    role,
    name,
    context: contextOf(element, name) || undefined,
  };
}

/**
 * The row that it is in, or else the nearest text around it.
 * @param {Element} element
 * @param {string} name
 */
function contextOf(element, name) {
  const lead = leadOf(rowOf(element));
  if (lead && lead !== name) return lead;
  for (let outer = parentOf(element); outer && outer !== document.body; outer = parentOf(outer)) {
    const role = roleOf(outer);
    const text =
      (role && !CONTROLS.has(role) && nameOf(outer, role)) || tidy(innerText(outer).slice(0, 400));
    if (text && text !== name) return cut(text, 60);
  }
  return '';
}

/**
 * As a message names it: `DIV id="veil" name="Cookies?"`.
 * @param {Element | null} element
 */
export function mention(element) {
  if (!element) return 'nothing';
  const id = attr(element, 'id');
  const classes = id ? '' : attr(element, 'class');
  const said = Object.entries({ id, class: classes, name: identify(element).name }).filter(
    ([, text]) => text,
  );
  return [
    tag(element).toUpperCase(),
    ...said.map(([key, text]) => `${key}=${JSON.stringify(cut(text ?? '', 60))}`),
  ].join(' ');
}
