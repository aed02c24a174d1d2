// Which elements may receive input that is meant for another.
import { box, closest, contains, elementsIn, is, parentOf, tag, textContent } from './dom.js';
import { labelsOf } from './labels.js';
import { leadOf, rowOf } from './refs.js';
import { isControl } from './roles.js';
import { isVisible } from './states.js';

const FIELD =
  'input, textarea, select, [role=combobox], [role=textbox], [role=checkbox], [role=radio], [role=switch]';

/**
 * The outermost element that is drawn as this field: what a library wraps around its input, with
 * the placeholder and the chosen value. It holds no other field and is hardly taller than a line.
 * @param {Element} field
 */
export function wrapperOf(field) {
  let wrapper = field;
  if (!is(field, FIELD)) return wrapper;
  const tallest = Math.max(box(field).height * 2, 72);
  for (
    let outer = parentOf(field), depth = 0;
    outer && depth < 4;
    outer = parentOf(outer), depth++
  ) {
    if (is(outer, 'body, form, tr, li, [role=row]') || box(outer).height > tallest) break;
    if (
      elementsIn(outer).some(
        (each) =>
          !contains(field, each) && !contains(each, field) && is(each, FIELD) && isVisible(each),
      )
    )
      break;
    wrapper = outer;
  }
  return wrapper;
}

/**
 * How well a pointer that lands on `hit` would serve for `element`.
 * @param {Element} element
 * @param {Element | null} hit
 * @returns {'own' | 'nested' | undefined} `nested` if it is on another control inside the element
 */
export function reception(element, hit) {
  if (!hit) return undefined;
  const control = closest(hit, (each) => each === element || isControl(each));
  if (control === element) return 'own';
  if (contains(element, hit)) return 'nested';
  /** @type {(outer: Element) => boolean} */
  const onlyIn = (outer) =>
    contains(outer, hit) && (!control || !contains(outer, control) || contains(control, element));
  if (is(element, FIELD) && (labelsOf(element).some(onlyIn) || onlyIn(wrapperOf(element))))
    return 'own';
  // Text that lets the pointer through, or that is slotted, is received by the control that it is in.
  const passive = !isControl(element) && getComputedStyle(element).pointerEvents === 'none';
  return passive &&
    contains(hit, element) &&
    closest(element, isControl) === control &&
    (control || hit === parentOf(element))
    ? 'own'
    : undefined;
}

/**
 * Gives a test for what a page that draws itself anew puts in this element's place.
 * @param {Element} element
 * @returns {(other: Element) => boolean}
 */
export function twinsOf(element) {
  const [text, row] = [textContent(element), leadOf(rowOf(element))];
  return (other) =>
    tag(other) === tag(element) && textContent(other) === text && leadOf(rowOf(other)) === row;
}
