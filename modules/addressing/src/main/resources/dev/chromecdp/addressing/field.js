// The page's side of `fill`: readies a field, enters what trusted input cannot, and reads it back.
import { track, watchAftermath } from './aftermath.js';
import { boxesAround } from './boxes.js';
import { forget, handle } from './call.js';
import { PICKED, contentOf, examine, isPlain } from './capacity.js';
import { mention } from './describe.js';
import { closest, focused, parentOf, rootOf, shadowOf } from './dom.js';
import { overflows } from './editors.js';
import { fieldOf, focusAndGuard, obstacleTo } from './focus.js';
import { decided, received, wasReceived } from './guard.js';
import { Leaving, mayBeLeft } from './leaving.js';
import { nextFrame, nextMessage, pause } from './motion.js';
import { isReadOnly } from './states.js';
import { isPassword } from './values.js';
import { remember, unveil, veil } from './veil.js';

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
 * @property {Leaving} leaving
 */

/** @type {Entry | undefined} */
let current;

/**
 * Begins to watch, and selects what the text is to replace. Done any sooner, either would have
 * Chrome draw a frame first.
 * @param {Element} field
 * @param {Event} first
 */
function replaceAll(field, first) {
  watch();
  current?.leaving.watch();
  if (!isPlain(field) || current?.appends) return;
  field.select();
  if (first.type === 'beforeinput') pretendKey(field, 'keydown');
}

/** @type {(element: Element | null) => number} The document's is 1. */
const depthOf = (element) => (element ? 1 + depthOf(parentOf(element)) : 1);

/** A page that answers text with a timer may be about to look up suggestions. */
const watch = () => current && (current.settled ??= watchAftermath(() => current?.leaving.stay()));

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
  const now = () => find() ?? field;
  current?.leaving.stay();
  current = { field: now, value, secret, leaving: new Leaving(now, leaves && !password, judged) };
  const kind = !plain ? 'editor' : PICKED.has(field.type) ? 'picked' : 'typed';
  return {
    ...facts,
    handle: handle(field),
    kind,
    old,
    partial: !plain && overflows(field),
    secret: password,
    depth: depthOf(field),
    vast: kind === 'typed' && everything.length > VAST,
    mayBeJudged: kind === 'typed' && current.leaving.due && !judged,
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
    current?.leaving.stay();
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

/** @param {boolean} patiently Whether to wait even if the page seems to have finished. */
export async function readBack(patiently) {
  const entry = current;
  if (!entry) return '';
  const held = await watch()?.(() => heldFrom(entry.field()), patiently);
  entry.leaving.review(held === entry.value);
  return entry.leaving.judged && entry.leaving.due ? leave() : held;
}

/** Steps out of the field and back in, if that is safe and not yet done, and reads it again. */
export async function leave() {
  const entry = current;
  await entry?.leaving.leave();
  return entry ? heldFrom(entry.field()) : '';
}

/** What the page did with the text as the focus left, if it has left. */
export const onLeaving = () => current?.leaving.outcome ?? '';

/**
 * The text that an editor draws after the next frames, or null if it has room for all of it.
 * @param {Element} field
 */
export async function partInView(field) {
  await nextFrame();
  await nextFrame();
  return overflows(field) ? contentOf(field) : null;
}
