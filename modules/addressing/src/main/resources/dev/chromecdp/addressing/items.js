// What a snapshot says of one element, once its children have been read.
import { handle } from './call.js';
import { LONGEST_NAME, identify } from './describe.js';
import { cut, tidy } from './dom.js';
import { givenName } from './names.js';
import { refOf } from './refs.js';
import { NAMED_BY_CONTENT } from './roles.js';
import { complaintOf, statesOf } from './states.js';
import { valueOf } from './values.js';

/**
 * @typedef {object} Item What Java's `Snapshot` reads. The keys are short, as a large page has many.
 * @property {string} r role
 * @property {string} [n] name
 * @property {object | string} [e] ref
 * @property {string} [v] value
 * @property {string[]} [s] states
 * @property {string} [u] a link's address
 * @property {string} [x] a note
 * @property {number} [f] a frame's handle
 * @property {1} [w] it is in the viewport
 * @property {Item[]} [c] children
 */

/** @type {(item: Item) => boolean} */
export const holdsRef = (item) =>
  item.e !== undefined || item.f !== undefined || (item.c?.some(holdsRef) ?? false);

/**
 * An item that a command can be pointed at.
 * @param {Element} element
 * @param {string} own
 * @param {Element | null} row
 * @returns {Item}
 */
export function addressedItem(element, own, row) {
  const { role, name } = identify(element, own);
  const wordy = role === 'text' || role === 'paragraph' || role === 'listitem';
  const ref = refOf(element, role, name, row);
  // JSON.stringify is several times slower on a tree that has a toJSON anywhere in it.
  return {
    r: role === 'text' ? 'group' : role,
    n: (wordy ? givenName(element) : name) || undefined,
    e: ref.number > 0 ? ref.toJSON() : ref,
  };
}

/**
 * Gives an item its children. Mere text becomes its name or its value, if it lacks one.
 * @param {Item} item
 * @param {Item[]} children
 */
export function fillWith(item, children) {
  const text = children.length === 1 && children[0].r === 'text' ? children[0].n : undefined;
  if (children.length === 0 || (text && text === item.n)) return;
  if (item.r === 'combobox' && text && !item.v) item.v = text;
  else if (!item.n && text && !item.e) item.n = text;
  else if (item.r === 'heading' && !item.n && !children.some(holdsRef))
    item.n = children.map((child) => child.n).join(' ');
  else {
    const rest = withoutRepeats(children, item);
    if (rest.length > 0) item.c = rest;
  }
}

/**
 * Gives an item what its element holds and is.
 * @param {Item} item
 * @param {Element} element
 */
export function addDetails(item, element) {
  const states = statesOf(element);
  const value = valueOf(element);
  if (value) item.v = value;
  if (states.length > 0) item.s = states;
  if (states.includes('invalid')) item.x = complaintOf(element) || undefined;
  if (item.r === 'iframe') item.f = handle(element);
}

/** @type {(list: HTMLSelectElement) => Item[]} */
export const optionsOf = (list) =>
  [...list.options]
    .filter((option) => !option.hidden && tidy(option.label))
    .map((option) => ({
      r: 'option',
      n: cut(tidy(option.label), LONGEST_NAME),
      s: option.disabled ? ['disabled'] : undefined,
    }));

/** @type {(text?: string) => string | undefined} */
const bare = (text) => text?.replace(/^[*\s]+|[*:\s]+$/g, '');

/** @type {(item: Item | undefined, text?: string) => boolean} */
const isLabelledBy = (item, text) =>
  item?.e !== undefined &&
  item.r !== 'button' &&
  item.r !== 'link' &&
  item.r !== 'clickable' &&
  bare(item.n) === text;

/**
 * Drops text that the name of its parent, or of a field beside it, says already.
 * @param {Item[]} items
 * @param {Item} [parent]
 */
export function withoutRepeats(items, parent) {
  const whole =
    parent && (NAMED_BY_CONTENT.has(parent.r) || parent.r === 'clickable')
      ? parent.n?.toLowerCase()
      : undefined;
  return items.filter((item, i) => {
    if (item.e || item.c || item.f || !item.n || item.r === 'option') return true;
    // CSS may have changed the case of the name.
    if (whole?.includes(item.n.toLowerCase())) return false;
    if (item.r !== 'text') return true;
    const text = bare(item.n);
    return (
      bare(parent?.n) !== text &&
      !isLabelledBy(items[i - 1], text) &&
      !isLabelledBy(items[i + 1], text)
    );
  });
}
