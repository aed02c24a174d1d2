// Keeps a secret that is typed into a plain field out of pictures, and out of a later daemon's output.
import { engine } from './call.js';

const SECURITY = '-webkit-text-security';

/** @type {WeakSet<Element>} */
const veiled = new WeakSet();

/**
 * Leaves the value in our world, where boot.js finds it for the next process that attaches.
 * @param {string} secret
 */
export function remember(secret) {
  (engine.secrets ??= new Set()).add(secret);
}

/**
 * Has the field draw bullets until something else is put into it. An editor is left alone, since
 * its page would read the bullets as its text.
 * @param {Element} field
 */
export function veil(field) {
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  if (field.type === 'password') return;
  veiled.add(field);
  field.style.setProperty(SECURITY, 'disc', 'important');
  field.addEventListener('beforeinput', unveilIfReplaced);
}

/** @param {Element} field */
export function unveil(field) {
  if (veiled.delete(field) && field instanceof HTMLElement) field.style.removeProperty(SECURITY);
}

/** @param {Event} event */
function unveilIfReplaced(event) {
  const field = /** @type {HTMLInputElement} */ (event.currentTarget);
  const { data } = /** @type {InputEvent} */ (event);
  const kept = field.value.length - ((field.selectionEnd ?? 0) - (field.selectionStart ?? 0));
  const secret = [...(engine.secrets ?? [])].some((each) => each.includes(data ?? ''));
  if (kept === 0 && !secret) unveil(field);
}
