// The page's side of `type`: where the caret goes, and whether the next characters can follow.
import { forget, handle } from 'engine/call.js';
import { mention } from 'engine/describe.js';
import { attr, focused, is } from 'engine/dom.js';
import { editorAround } from 'engine/editors.js';
import { fieldOf } from 'engine/focus.js';
import { FRAME } from 'engine/frames.js';
import { arm, disarm, sendReceipt } from 'engine/guard.js';
import { pause, watchScheduling } from 'engine/motion.js';
import { roleOf } from 'engine/roles.js';
import { isDisabled, isReadOnly } from 'engine/states.js';
import { focusableFor, focusOn, isPage } from './keys.js';

/** A space or a letter would press these, or do nothing. */
const PRESSED = /^(button|link|checkbox|radio|switch|tab|menuitem\w*)$/;
/** How long a page gets to move the focus on from where it cannot stay. */
const HANDOVER_MS = 300;
const ANY_NUMBER = 1e6;

let scheduled = () => false;
/** Whether `type` was asked for the page itself, as a game or a scanner's listener needs. */
let toPage = false;
let withheld = 0;
let interrupted = false;
Reflect.get(globalThis, 'navigation')?.addEventListener('navigate', (/** @type {any} */ event) => {
  interrupted ||= !event.destination.sameDocument;
});

/**
 * How many more characters fit.
 * @param {Element} field
 */
function spaceIn(field) {
  const native = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  if (!native || field.maxLength < 0 || field.type === 'number') return ANY_NUMBER;
  // A mask fills the field with blanks, and types over those that follow the caret.
  return field.maxLength - (field.selectionStart ?? field.value.length);
}

/** @param {Element} field */
function hasSelection(field) {
  const native = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  return native && field.selectionStart !== null
    ? field.selectionStart !== field.selectionEnd
    : getSelection()?.type === 'Range';
}

/**
 * Focuses the field, puts the caret at its end and guards the first key. What was selected in a
 * field that had the focus stays so, to be typed over.
 * @param {Element} element
 * @param {boolean} character Whether the first key is one.
 */
export async function prepare(element, character) {
  const field = fieldOf(element) ?? focusableFor(element);
  if (PRESSED.test(roleOf(field)))
    return {
      refusal: `${mention(field)} does not take text`,
      hint: 'name a field, or use click or key',
    };
  if (isReadOnly(field) && !isDisabled(field)) return { obstacle: 'readonly' };
  const value = () => (field instanceof HTMLInputElement ? field.value : '');
  const [before, selected] = [value(), focused() === field && hasSelection(field)];
  const stop = focusOn(field);
  if (stop) return stop;
  toPage = isPage(field);
  const editor = editorAround(field) && attr(field, 'aria-multiline') !== 'false';
  // A mask that appears with the focus has put the caret on its first blank.
  if (!selected && !editor && fieldOf(field) === field && (before !== '' || value() === '')) {
    getSelection()?.modify('move', 'forward', 'documentboundary');
    // An editor learns of the selection from an event that comes later.
    if (!is(field, 'input, textarea')) await pause(0);
  }
  if (isReadOnly(field) || (character && spaceIn(field) <= 0)) {
    disarm();
    return isReadOnly(field)
      ? { obstacle: 'readonly' }
      : { refusal: `${mention(field)} is full`, hint: 'replace its value with fill' };
  }
  scheduled = watchScheduling();
  const end = /^(Mac|iP)/.test(navigator.platform) ? 'cmd+ArrowDown' : 'ctrl+End';
  return { handle: handle(field), toEnd: editor && !selected ? end : undefined };
}

/** Why the next character should not be sent, if there is a reason. */
function objection() {
  forget();
  const element = focused();
  if (!element || isPage(element)) return toPage ? undefined : 'the field lost the focus';
  if (PRESSED.test(roleOf(element)))
    return `the focus went to ${mention(element)}, which does not take text`;
  if (isReadOnly(element) || isDisabled(element)) return `${mention(element)} cannot be edited`;
  return spaceIn(element) > 0 ? undefined : `${mention(element)} is full`;
}

/** How many characters may be sent now; 0 if the focus is on its way to another frame. */
export async function room() {
  const here = () => document.hasFocus() && !is(focused() ?? document.documentElement, FRAME);
  const began = here();
  if (scheduled()) await pause(0);
  for (
    const until = performance.now() + HANDOVER_MS;
    objection() && performance.now() < until && here() === began;
  )
    await pause(10);
  scheduled = watchScheduling();
  if (here() !== began) return 0;
  const refusal = objection();
  return refusal ? { refusal } : spaceIn(focused() ?? document.documentElement);
}

/**
 * Guards keys that are sent all at once. From the first that should not have been, all are withheld.
 * @param {number} stall After so many milliseconds without an event, a dialog may have come and gone.
 */
export function guardRun(stall) {
  let last = Infinity;
  withheld = 0;
  interrupted = false;
  arm((event) => {
    if (event instanceof MouseEvent) return true;
    interrupted ||= performance.now() - last > stall;
    last = performance.now();
    if (event.type !== 'keydown') return withheld === 0;
    if (withheld > 0 || interrupted || objection()) withheld++;
    else sendReceipt();
    return withheld === 0;
  });
}

/** How many keys of the run were withheld. */
export function endRun() {
  disarm();
  return withheld;
}
