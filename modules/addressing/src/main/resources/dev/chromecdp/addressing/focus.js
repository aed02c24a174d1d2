// Gives an element the focus, so that keys and text go to it.
import { reach, scrollTo } from './aim.js';
import { mention } from './describe.js';
import { box, closest, contains, elementsIn, focused, is } from './dom.js';
import { editorAround, hasEditContext } from './editors.js';
import { guardKeys } from './guard.js';
import { isBlanket } from './layers.js';
import { isEditingHost } from './roles.js';
import { isAriaHidden, isDisabled, isInert, isRendered, isVisible } from './states.js';

const TYPABLE =
  'textarea, input:not([type=hidden i], [type=button i], [type=submit i], [type=reset i], [type=image i], [type=checkbox i], [type=radio i], [type=file i])';

/**
 * The field that is meant by an element: itself, its label's, the editor that it is in, or the only
 * one inside it, as a web component has.
 * @param {Element} element
 * @returns {Element | undefined}
 */
export function fieldOf(element) {
  const own = element instanceof HTMLLabelElement ? (element.control ?? element) : element;
  if (is(own, TYPABLE) || hasEditContext(own)) return own;
  const editor = own instanceof HTMLElement && own.isContentEditable && closest(own, isEditingHost);
  if (editor) return editor;
  const all = elementsIn(own).filter(
    (each) =>
      (is(each, TYPABLE) || isEditingHost(each) || hasEditContext(each)) && isRendered(each),
  );
  const inside = all.length > 1 ? all.filter((each) => !isAriaHidden(each)) : all;
  return inside.length === 1 && !is(own, 'html, body') ? inside[0] : undefined;
}

/**
 * What keeps a person from getting at the element, if anything does. A tooltip over a field does
 * not, as they could tab to it; a backdrop over the whole page does.
 * @param {Element} element
 */
export function obstacleTo(element) {
  if (!isVisible(element) && !(isRendered(element) && editorAround(element)))
    return { obstacle: 'hidden' };
  if (isDisabled(element)) return { obstacle: 'disabled' };
  if (isInert(element)) return { obstacle: 'covered', detail: 'the page has made it inert' };
  const { top, bottom } = box(element);
  if (bottom < 0 || top > innerHeight) scrollTo(element, 'center');
  const { point, cover = null } = reach(element);
  const blanket = !point && closest(cover, (each) => is(each, ':modal') || isBlanket(each));
  return blanket && !contains(blanket, element)
    ? { obstacle: 'covered', detail: `its centre is covered by ${mention(cover)}` }
    : undefined;
}

/**
 * @param {Element} element
 * @param {boolean} throughout Whether all that follows must go to it, or only the first key.
 * @param {(first: Event) => void} [beforeFirst]
 */
export function focusAndGuard(element, throughout, beforeFirst) {
  const has = () =>
    contains(element, focused()) && (element !== document.body || focused() === element);
  if (!has() || !document.hasFocus()) /** @type {HTMLElement} */ (element).focus();
  if (!has()) return { obstacle: 'unfocused', detail: `the focus is on ${mention(focused())}` };
  guardKeys(element, throughout, beforeFirst);
  return undefined;
}
