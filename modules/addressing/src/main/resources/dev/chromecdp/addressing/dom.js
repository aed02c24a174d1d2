// The tree as it is rendered: through shadow roots and slots. A form's fields hide the DOM members
// that they are named after, so an element that may be a form is read through these functions.
import { isFlat, perCall } from './call.js';

/**
 * @param {object} prototype
 * @param {string} name
 * @returns {(this: Node) => any}
 */
const getter = (prototype, name) =>
  /** @type {any} */ (Object.getOwnPropertyDescriptor(prototype, name)).get;
const LOCAL_NAME = getter(Element.prototype, 'localName');
const SHADOW_ROOT = getter(Element.prototype, 'shadowRoot');
const ASSIGNED_SLOT = getter(Element.prototype, 'assignedSlot');
const INNER_TEXT = getter(HTMLElement.prototype, 'innerText');
const PARENT = getter(Node.prototype, 'parentNode');
const FIRST_CHILD = getter(Node.prototype, 'firstChild');
const NEXT_SIBLING = getter(Node.prototype, 'nextSibling');
const TEXT_CONTENT = getter(Node.prototype, 'textContent');
const {
  getAttribute,
  getAttributeNames,
  getBoundingClientRect,
  hasAttributes,
  matches,
  querySelectorAll,
} = Element.prototype;

/** @type {WeakMap<Element, ShadowRoot>} Java finds these, which script cannot. */
const closedRoots = new WeakMap();

/** @param {ShadowRoot} root */
export const addClosedRoot = (root) => closedRoots.set(root.host, root);

/** @type {(element: Element) => string} */
export const tag = (element) => LOCAL_NAME.call(element);

/** @type {(element: Element, name: string) => string | null} */
export const attr = (element, name) => getAttribute.call(element, name);

/** @type {(element: Element, selector: string) => boolean} */
export const is = (element, selector) => matches.call(element, selector);

const MARKS =
  /^(aria-|role$|hidden$|inert$|onclick$|draggable$|tabindex$|contenteditable$|title$|placeholder$)/;

/**
 * Whether it has no attribute that bears on its role, name or state, beyond those of its tag. Most
 * elements have none, and this one question spares a dozen.
 * @param {Element} element
 */
export const isUnmarked = (element) =>
  !hasAttributes.call(element) || !getAttributeNames.call(element).some((name) => MARKS.test(name));

/** @type {WeakMap<Element, CSSStyleDeclaration>} They are live, so one serves for good. */
const styles = new WeakMap();

/** @param {Element} element */
export function styleOf(element) {
  let style = styles.get(element);
  if (!style) styles.set(element, (style = getComputedStyle(element)));
  return style;
}

/** @type {(element: Element) => DOMRect} */
export const box = (element) => getBoundingClientRect.call(element);

/** @type {(node: Node) => string} */
export const textContent = (node) => TEXT_CONTENT.call(node) ?? '';

/** @type {(element: Element) => string} */
export const innerText = (element) =>
  element instanceof HTMLElement ? INNER_TEXT.call(element) : textContent(element);

/** @type {(element: Element) => ShadowRoot | undefined} */
export const shadowOf = (element) => SHADOW_ROOT.call(element) ?? closedRoots.get(element);

/** @type {(node: Node) => Document | ShadowRoot} */
export const rootOf = (node) =>
  /** @type {Document | ShadowRoot} */ (Node.prototype.getRootNode.call(node));

/** @type {(scope: ParentNode, selector: string) => NodeListOf<Element>} */
export const select = (scope, selector) =>
  scope instanceof Element
    ? querySelectorAll.call(scope, selector)
    : scope.querySelectorAll(selector);

/**
 * @param {Element} element
 * @returns {Element | null}
 */
export function parentOf(element) {
  const parent = PARENT.call(element);
  if (!(parent instanceof Element)) return parent instanceof ShadowRoot ? parent.host : null;
  const closed = closedRoots.get(parent);
  if (isFlat()) return parent;
  const slot = closed
    ? [...closed.querySelectorAll('slot')].find((each) => each.assignedElements().includes(element))
    : ASSIGNED_SLOT.call(element);
  return slot ?? parent;
}

/**
 * @param {Element} element
 * @returns {Node[]}
 */
export function childrenOf(element) {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (assigned.length > 0) return assigned;
  for (
    let child = FIRST_CHILD.call(shadowOf(element) ?? element);
    child;
    child = NEXT_SIBLING.call(child)
  ) {
    assigned.push(child);
  }
  return assigned;
}

/**
 * The element itself, or the nearest one around it, that passes the test.
 * @param {Element | null} element
 * @param {(each: Element) => unknown} test
 */
export function closest(element, test) {
  let each = element;
  while (each && !test(each)) each = parentOf(each);
  return each;
}

/** @type {(outer: Element, inner: Element | null) => boolean} */
export const contains = (outer, inner) => closest(inner, (each) => each === outer) !== null;

/**
 * Every element under a scope, those of shadow roots included, each host before its root's.
 * @param {ParentNode} scope
 * @param {Element[]} found
 */
export function elementsIn(scope, found = []) {
  const own = scope instanceof Element && shadowOf(scope);
  if (own) elementsIn(own, found);
  const all = select(scope, '*');
  for (let i = 0, { length } = all; i < length; i++) {
    const element = all[i];
    found.push(element);
    const root = !isFlat() && shadowOf(element);
    if (root) elementsIn(root, found);
  }
  return found;
}

export const allElements = perCall(() => elementsIn(document));

/** @type {() => (Document | ShadowRoot)[]} */
export const allRoots = perCall(() => {
  /** @type {(Document | ShadowRoot)[]} */
  const roots = [document];
  for (const element of isFlat() ? [] : allElements()) {
    const root = shadowOf(element);
    if (root) roots.push(root);
  }
  return roots;
});

/**
 * The elements that an attribute such as aria-labelledby points at.
 * @param {Element} element
 * @param {string} name
 */
export function related(element, name) {
  const ids = attr(element, name)?.match(/\S+/g) ?? [];
  return ids.flatMap((id) => rootOf(element).getElementById(id) ?? []);
}

/** The innermost element that has the focus. */
export function focused() {
  let element = document.activeElement;
  for (let inner = element; inner; inner = shadowOf(inner)?.activeElement ?? null) element = inner;
  return element;
}

/**
 * The innermost element that a pointer would reach at a point of the viewport.
 * @param {number} x
 * @param {number} y
 */
export function elementAt(x, y) {
  let element = document.elementFromPoint(x, y);
  for (let root; element && (root = shadowOf(element));) {
    const inner = root.elementFromPoint(x, y);
    if (!inner || inner === element || !contains(element, inner)) break;
    element = inner;
  }
  return element;
}

/**
 * On one line, and without icon fonts' glyphs or characters that have no width.
 * @param {string} text
 */
export function tidy(text) {
  if (/^[!-~]+(?: [!-~]+)*$/.test(text.length < 200 ? text : '')) return text;
  return text
    .replace(/[\uE000-\uF8FF\u200B\u00AD]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toWellFormed();
}

/**
 * At most `most` characters, never cut within one.
 * @param {string} text
 * @param {number} most
 */
export function cut(text, most) {
  if (text.length <= most) return text;
  const end = new Intl.Segmenter().segment(text.slice(0, most + 32)).containing(most - 1)?.index;
  return `${text.slice(0, end)}…`;
}
