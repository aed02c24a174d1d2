// The page's side of `fill`: readies a field, enters what trusted input cannot, and reads it back.
import { handle } from './call.js';
import { mention } from './describe.js';
import { box, focused, innerText, is, parentOf, rootOf } from './dom.js';
import { fieldOf, focusAndGuard, obstacleTo } from './focus.js';
import { received } from './guard.js';
import { pause, watchScheduling } from './motion.js';
import { isReadOnly } from './states.js';
import { isPassword } from './values.js';

const PICKED = new Map(Object.entries({
  date: '2027-03-09', time: '14:30', 'datetime-local': '2027-03-09T14:30', month: '2027-03',
  week: '2027-W10', color: '#3366ff', range: 'a number on its scale',
}));
/** How long a page that has put off some work gets to take the value back. */
const SECOND_THOUGHTS_MS = 120;
/** Chrome takes trusted text a line at a time, and lays the page out after each. */
const MOST_TYPED_LINES = 20;

/** @type {{field: Element, scheduled: () => boolean} | undefined} */
let current;

/** @type {(field: Element) => field is HTMLInputElement | HTMLTextAreaElement} */
const isNative = (field) => field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;

/**
 * What a code editor draws its text in, if this is the unseen textarea that takes its keys.
 * @param {Element} field
 */
export function editorAround(field) {
  if (!(field instanceof HTMLTextAreaElement)) return undefined;
  /** @type {(element: Element | null) => boolean} */
  const tiny = (element) => element !== null && Math.min(box(element).width, box(element).height) < 4;
  if (!tiny(field) && !tiny(parentOf(field)) && getComputedStyle(field).opacity !== '0') return undefined;
  let outer = parentOf(field);
  while (tiny(outer)) outer = outer && parentOf(outer);
  return outer && !is(outer, 'body, form') ? outer : undefined;
}

/**
 * An editor's text without its line numbers or its placeholder.
 * @param {Element} element
 * @returns {string}
 */
function editorText(element) {
  const furniture = '[aria-hidden=true], [class*=gutter], [class*=placeholder], [data-slate-placeholder], textarea';
  if (!element.querySelector(furniture)) return innerText(element);
  return [...element.childNodes].map((child) => {
    if (!(child instanceof Element)) return child instanceof Text ? child.data : '';
    if (is(child, furniture) || !child.checkVisibility({ visibilityProperty: true })) return '';
    return getComputedStyle(child).display.startsWith('inline') ? editorText(child) : `${editorText(child).replace(/\n$/, '')}\n`;
  }).join('');
}

/** @param {Element} field */
function contentOf(field) {
  const editor = isNative(field) ? editorAround(field) : field;
  return editor ? editorText(editor).replace(/[\u200B\uFEFF]/g, '').trim() : /** @type {HTMLInputElement} */ (field).value;
}

/**
 * Why the field could not hold the value, or else the form in which it would.
 * @param {Element} field
 * @param {string} value
 */
function examine(field, value) {
  if (isNative(field) && field.maxLength >= 0 && value.length > field.maxLength && !is(field, '[type=number i]')) {
    return { refusal: `the field takes at most ${field.maxLength} characters, and the value has ${value.length}`, hint: 'shorten the value' };
  }
  if (!(field instanceof HTMLInputElement)) return {};
  if (value.includes('\n')) return { refusal: 'the field holds one line, and the value has a line break', hint: 'to press Enter, use key or type' };
  const example = PICKED.get(field.type);
  if (!example) return {};
  const trial = /** @type {HTMLInputElement} */ (field.cloneNode());
  trial.value = value.trim();
  const possible = field.type === 'range' ? trial.valueAsNumber === parseFloat(value) : field.type === 'color' ? CSS.supports('color', value) : trial.value !== '' || value === '';
  return possible ? { expected: trial.value } : { refusal: `a ${field.type} field cannot hold ${JSON.stringify(value)}`, hint: `give a value that exists, such as ${example}` };
}

/**
 * Checks the field that the element stands for, then focuses it, selects its text and guards it.
 * @param {Element} element
 * @param {string} value
 */
export function prepare(element, value) {
  const field = fieldOf(element);
  if (!field) return obstacleTo(element) ?? { refusal: `${mention(element)} is not a field that takes text`, hint: 'use select for a list, check for a checkbox, or name the field itself' };
  const facts = examine(field, value);
  const old = contentOf(field);
  const stop = obstacleTo(field) ?? (isReadOnly(field) ? { obstacle: 'readonly' } : facts.refusal ? facts : focusAndGuard(field, true));
  if (stop) return stop;
  const plain = isNative(field) && !editorAround(field);
  if (plain) field.select();
  current = { field, scheduled: watchScheduling() };
  const kind = !plain ? 'editor' : PICKED.has(field.type) ? 'picked' : 'typed';
  return { ...facts, handle: handle(field), kind, old, secret: isPassword(field), shortcut: /^(Mac|iP)/.test(navigator.platform) ? 'cmd' : 'ctrl' };
}

/**
 * @param {Element} field
 * @param {string} value
 * @returns {Promise<string | null>} what is left to type, or null if nothing is
 */
export async function enterBulk(field, value) {
  if (field instanceof HTMLInputElement) {
    field.value = value.trim();
    received();
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
    return null;
  }
  if (field instanceof HTMLTextAreaElement && !editorAround(field)) {
    if (value.split('\n').length <= MOST_TYPED_LINES || focused() !== field) return value;
    const last = [...value.slice(-2)].at(-1) ?? '';
    field.value = value.slice(0, -last.length);
    field.setSelectionRange(value.length, value.length);
    return last;
  }
  await pause(0); // An editor learns of the selection from an event that comes later.
  if (!value.includes('\n')) return value;
  // Typed line breaks would be indented, or would send the message. The clipboard is not touched.
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', value);
  return field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true, composed: true })) ? value : null;
}

/** @param {boolean} patiently Whether to wait even if the page seems to have finished. */
export async function readBack(patiently) {
  if (!current) return '';
  const { field, scheduled } = current;
  if (patiently || scheduled()) await pause(SECOND_THOUGHTS_MS);
  // A page may have drawn a new field in place of the one that it was given the value in.
  const twin = field.isConnected ? field : (field.id && rootOf(focused() ?? document).getElementById(field.id)) || field;
  return contentOf(twin);
}
