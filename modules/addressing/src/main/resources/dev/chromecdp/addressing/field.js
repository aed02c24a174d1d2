// The page's side of `fill`: readies a field, enters what trusted input cannot, and reads it back.
import { track, watchAftermath } from './aftermath.js';
import { forget, handle } from './call.js';
import { mention } from './describe.js';
import { closest, focused, is, parentOf, rootOf, select, shadowOf } from './dom.js';
import { editorAround, editorText, overflows } from './editors.js';
import { fieldOf, focusAndGuard, obstacleTo } from './focus.js';
import { decided, received, wasReceived } from './guard.js';
import { mayBeLeft, stepOut, watchAround } from './leaving.js';
import { nextFrame, nextMessage, pause } from './motion.js';
import { isReadOnly } from './states.js';
import { isPassword } from './values.js';
import { remember, unveil, veil } from './veil.js';

const PICKED = new Map(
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
/** Chrome takes trusted text a line at a time, and lays the page out after each. */
const MOST_TYPED_LINES = 20;
/** With so many elements, a frame takes longer than asking Chrome for the page's listeners. */
const VAST = 3000;
const everything = document.getElementsByTagName('*');

/**
 * @typedef {object} Entry
 * @property {() => Element} field
 * @property {string} value
 * @property {string} [secret]
 * @property {ReturnType<typeof watchAftermath>} [settled]
 * @property {boolean} [appends]
 * @property {boolean} leaves Whether to step out of the field, once it holds the value.
 * @property {boolean} judged Whether the page is known to listen for that.
 * @property {ReturnType<typeof watchAround>} [answers] What the page has drawn for the text.
 * @property {string} [left] What came of stepping out.
 */

/** @type {Entry | undefined} */
let current;

/**
 * @param {Element} field
 * @returns {field is HTMLInputElement | HTMLTextAreaElement}
 */
function isPlain(field) {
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
function examine(field, value) {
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

/**
 * Begins to watch, and selects what the text is to replace. Done any sooner, either would have
 * Chrome draw a frame first.
 * @param {Element} field
 * @param {Event} first
 */
function replaceAll(field, first) {
  watch();
  if (current?.leaves) current.answers ??= watchAround(field);
  if (!isPlain(field) || current?.appends) return;
  field.select();
  if (first.type === 'beforeinput') pretendKey(field, 'keydown');
}

/** @type {(element: Element | null) => number} The document's is 1. */
const depthOf = (element) => (element ? 1 + depthOf(parentOf(element)) : 1);

/** A page that answers text with a timer may be about to look up suggestions. */
const watch = () => current && (current.settled ??= watchAftermath(stay));

function stay() {
  if (current) current.leaves = false;
}

/**
 * Text comes with no key, and masks and older pages listen for one.
 * @param {Element} field
 * @param {string} type
 */
function pretendKey(field, type) {
  field.dispatchEvent(
    new KeyboardEvent(type, { key: 'Process', keyCode: 229, bubbles: true, composed: true }),
  );
}

/**
 * Checks the field that the element stands for, then focuses it and guards it.
 * @param {Element} element
 * @param {string} value
 * @param {string} [secret] The secret that the value is, or is a part of.
 * @param {boolean} [whole] Whether the value is complete, so that the page may judge it.
 * @param {boolean} [listens] Whether the page is known to listen for the focus leaving a field.
 */
export function prepare(element, value, secret, whole = false, listens = false) {
  const field = fieldOf(element);
  if (!field)
    return (
      obstacleTo(element) ?? {
        refusal: `${mention(element)} is not a field that takes text`,
        hint: 'use select for a list, check for a checkbox, or name the field itself',
      }
    );
  const facts = examine(field, value);
  const old = contentOf(field);
  // Chrome tells of no listeners in shadow roots, and is asked of others as we come to a field.
  const judged = listens || rootOf(field) !== document;
  const leaves =
    whole && !secret && (judged || focused() !== field) && isPlain(field) && mayBeLeft(field);
  const stop =
    obstacleTo(field) ??
    (isReadOnly(field)
      ? { obstacle: 'readonly' }
      : facts.refusal
        ? facts
        : focusAndGuard(field, true, (first) => replaceAll(field, first)));
  if (stop) return stop;
  const plain = isPlain(field);
  unveil(field);
  const password = isPassword(field);
  if (secret) {
    remember(secret);
    veil(field);
  }
  // Only a field that has no listeners, as in a sandbox, counts as having received it already.
  if (plain && wasReceived()) field.select();
  const find = track(field);
  current?.answers?.();
  current = { field: () => find() ?? field, value, secret, leaves: leaves && !password, judged };
  const kind = !plain ? 'editor' : PICKED.has(field.type) ? 'picked' : 'typed';
  return {
    ...facts,
    handle: handle(field),
    kind,
    old,
    partial: !plain && overflows(field),
    secret: password,
    depthInVast: kind === 'typed' && everything.length > VAST ? depthOf(field) : undefined,
    depthToAsk: current.leaves && !judged && kind === 'typed' ? depthOf(field) : undefined,
    shortcut: /^(Mac|iP)/.test(navigator.platform) ? 'cmd' : 'ctrl',
  };
}

/**
 * @param {Element} field
 * @param {string} value
 * @returns {Promise<string | null>} what is left to type, or null if nothing is
 */
export async function enterBulk(field, value) {
  watch();
  if (field instanceof HTMLInputElement) {
    field.value = value.trim();
    received();
    for (const type of ['input', 'change'])
      field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
    return null;
  }
  if (isPlain(field)) {
    if (value.split('\n').length <= MOST_TYPED_LINES || focused() !== field) return value;
    const last = [...value.slice(-2)].at(-1) ?? '';
    field.value = value.slice(0, -last.length);
    field.setSelectionRange(value.length, value.length);
    if (current) current.appends = true;
    return last;
  }
  await pause(0); // An editor learns of the selection from an event that comes later.
  // Typed, a line break is indented or sends the message, and a bracket is closed. The clipboard is not touched.
  if (!/[\n([{"'`<]/.test(value)) return value;
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', value);
  const before = contentOf(field);
  const unhandled = field.dispatchEvent(
    new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true, composed: true }),
  );
  return unhandled && contentOf(field) === before ? value : null;
}

/** The field that was last prepared, or the one that the page has drawn in its place. */
export const latest = () => current && handle(current.field());

/**
 * Waits for text that is on its way, and reads it back, if it can before Chrome has begun to draw it.
 * @param {boolean} heard Whether the page has listeners for it outside shadow roots.
 */
export async function awaitText(heard) {
  const { field } = current ?? {};
  await decided();
  if (!field || !wasReceived()) return null;
  if (heard || closest(field(), shadowOf)) {
    await nextMessage();
    pretendKey(field(), 'keyup');
    await nextMessage();
    await nextMessage();
  } else {
    stay();
    // Text that the field refuses makes no input event.
    await new Promise((entered) => {
      addEventListener('input', entered, { once: true, capture: true });
      void nextMessage().then(entered);
    });
  }
  forget();
  return readBack(false);
}

/**
 * What a field holds, with the boxes beside it if the page has dealt the value out one character
 * to each, as for a one-time code.
 * @param {Element} field
 */
function heldFrom(field) {
  const own = contentOf(field);
  const length = current?.value.length ?? 0;
  if (own.length !== 1 || length < 2 || !(field instanceof HTMLInputElement)) return own;
  const boxes = boxesAround(field);
  const parts = boxes.map(contentOf);
  if (parts.some((each) => each.length > 1) || parts.join('') !== current?.value) return own;
  if (current.secret) boxes.forEach(veil);
  return current.value;
}

/** @param {HTMLInputElement} field */
function boxesAround(field) {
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

/** @param {boolean} patiently Whether to wait even if the page seems to have finished. */
export async function readBack(patiently) {
  const entry = current;
  if (!entry) return '';
  const held = await watch()?.(() => heldFrom(entry.field()), patiently);
  if (entry.answers?.().length !== 0 || held !== entry.value) stay();
  entry.answers = undefined;
  return entry.judged && entry.leaves ? leave() : held;
}

/** Steps out of the field and back in, if that is safe and not yet done, and reads it again. */
export async function leave() {
  const entry = current;
  if (entry?.leaves && focused() === entry.field()) {
    stay();
    entry.left = await stepOut(/** @type {() => HTMLInputElement} */ (entry.field));
    forget();
  }
  return entry ? heldFrom(entry.field()) : '';
}

/** What the page did with the text as the focus left, if it has left. */
export const onLeaving = () => current?.left ?? '';

/**
 * The text that an editor draws after the next frames, or null if it has room for all of it.
 * @param {Element} field
 */
export async function partInView(field) {
  await nextFrame();
  await nextFrame();
  return overflows(field) ? contentOf(field) : null;
}
