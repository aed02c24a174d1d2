// What a field holds, as any reading verb may show it.
import { attr, innerText, is, tidy } from './dom.js';
import { isEditingHost } from './roles.js';

/**
 * A password, even while its "show" button has made it plain text.
 * @param {Element} element
 */
export function isPassword(element) {
  return element instanceof HTMLInputElement && is(element, '[type=password i], [autocomplete$=-password i][type=text i][name*=pass i]');
}

/**
 * The value of a field or a widget, with a password masked; undefined for anything else.
 * @param {Element} element
 * @returns {string | undefined}
 */
export function valueOf(element) {
  if (element instanceof HTMLInputElement) {
    if (isPassword(element)) return '•'.repeat([...element.value].length);
    if (element.type === 'file') return [...(element.files ?? [])].map((file) => file.name).join(', ');
    return /^(hidden|button|submit|reset|image|checkbox|radio)$/.test(element.type) ? undefined : element.value;
  }
  if (element instanceof HTMLTextAreaElement) return element.value;
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map((option) => tidy(option.label)).join(', ');
  if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement) return String(element.value);
  if (isEditingHost(element)) return innerText(element).trim();
  return attr(element, 'aria-valuetext') ?? attr(element, 'aria-valuenow') ?? undefined;
}
