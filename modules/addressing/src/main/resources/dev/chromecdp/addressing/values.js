// What a field holds, as any reading verb may show it.
import { attr, innerText, is, tidy } from './dom.js';
import { isEditingHost } from './roles.js';

/** @type {WeakMap<Element, string>} The inputs that were once seen as passwords, and as which field. */
const seen = new WeakMap();

/**
 * A password, even while its "show" button has made it plain text, or when CSS draws the bullets.
 * @param {Element} element
 */
export function isPassword(element) {
  if (!(element instanceof HTMLInputElement)) return false;
  const field = `${element.name} ${element.id}`;
  if (element.type === 'password') seen.set(element, field);
  if (seen.get(element) === field) return true;
  if (!/^(text|tel|number)$/.test(element.type)) return false;
  return (
    [element.name, element.id].some((name) =>
      /(passw(or)?d|pwd)[-_]?(\d|confirm\w*)?\]?$/i.test(name),
    ) ||
    is(
      element,
      '[autocomplete~=current-password i], [autocomplete~=new-password i][name*=pass i]',
    ) ||
    /^(disc|circle|square)$/.test(
      getComputedStyle(element).getPropertyValue('-webkit-text-security'),
    )
  );
}

/**
 * Whether no read may show what it holds: a password, or a hidden input.
 * @param {Element} element
 */
export const isSecret = (element) =>
  isPassword(element) || (element instanceof HTMLInputElement && element.type === 'hidden');

/** @type {(text: string) => string} */
export const bullets = (text) => '•'.repeat([...text].length);

/**
 * The value of a field or a widget, with a password masked; undefined for anything else.
 * @param {Element} element
 * @returns {string | undefined}
 */
export function valueOf(element) {
  if (element instanceof HTMLInputElement) {
    if (isPassword(element)) return bullets(element.value);
    if (element.type === 'file')
      return [...(element.files ?? [])].map((file) => file.name).join(', ');
    return /^(hidden|button|submit|reset|image|checkbox|radio)$/.test(element.type)
      ? undefined
      : element.value;
  }
  if (element instanceof HTMLTextAreaElement) return element.value;
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map((option) => tidy(option.label)).join(', ');
  if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement)
    return String(element.value);
  if (isEditingHost(element)) return innerText(element).trim();
  return attr(element, 'aria-valuetext') ?? attr(element, 'aria-valuenow') ?? undefined;
}
