// Which parts of the page are a field's open lists: those that it points at, and those that came
// into sight when it was opened.
import {
  allElements,
  allRoots,
  attr,
  box,
  closest,
  contains,
  elementsIn,
  focused,
  is,
  parentOf,
  related,
} from 'engine/dom.js';
import { isBlanket } from 'engine/layers.js';
import { hasArea, isRendered } from 'engine/states.js';

export const LIST = '[role=listbox], [role=menu], [role=tree]';
export const ANNOUNCEMENT =
  '[role=alert], [role=status], [role=log], [role=tooltip]:not(:has([role=listbox], [role=menu], li)), [aria-live=polite]:not([role]), [aria-live=assertive]:not([role])';

/** @type {(element: Element) => boolean} */
export const inSight = (element) =>
  Element.prototype.checkVisibility.call(element, {
    visibilityProperty: true,
    opacityProperty: true,
  });

/** @type {(element: Element) => boolean} A list may be shut by having no height. */
const isOut = (element) =>
  inSight(element) && (attr(element, 'role') === null || !is(element, LIST) || hasArea(element));

/** @param {Element} element */
const floats = (element) => /^(fixed|absolute)$/.test(getComputedStyle(element).position);

/** Finds the outermost elements that have come into sight since. */
export function watchArrivals() {
  const known = new Set(allElements().filter(isOut));
  /** @type {Set<Element>} Where to look, so that a large page is not read again and again. */
  const changed = new Set();
  const observer = new MutationObserver((records) => {
    for (const { type, target, addedNodes } of records) {
      for (const node of type === 'attributes' ? [target] : addedNodes) {
        if (node instanceof Element && !is(node, 'html, body')) changed.add(node);
      }
    }
  });
  for (const root of allRoots())
    observer.observe(root, { subtree: true, childList: true, attributes: true });
  return {
    /** @param {boolean} [anywhere] For what CSS alone has brought out. */
    find(anywhere) {
      const scopes = [...changed].filter(
        (each) => each.isConnected && !closest(parentOf(each), (outer) => changed.has(outer)),
      );
      /** @type {Set<Element | null>} */
      const arrived = new Set();
      for (const element of anywhere
        ? allElements()
        : scopes.flatMap((each) => elementsIn(each, [each]))) {
        if (!isOut(element)) known.delete(element);
        else if (!known.has(element)) arrived.add(element);
      }
      const outermost = /** @type {Element[]} */ ([...arrived]).filter(
        (each) => !arrived.has(parentOf(each)),
      );
      outermost.forEach((each) => changed.add(each));
      return outermost;
    },
    stop: () => observer.disconnect(),
  };
}

/**
 * @param {Element} field
 * @param {Element} frame What is drawn as the field.
 */
function pointedAt(field, frame) {
  const focus = focused();
  const owners = [
    field,
    closest(field, (each) => attr(each, 'aria-expanded') !== null && contains(frame, each)),
    focus && contains(frame, focus) ? focus : null,
  ];
  return owners.flatMap((owner) =>
    owner ? [...related(owner, 'aria-controls'), ...related(owner, 'aria-owns')] : [],
  );
}

/**
 * @param {Element} field
 * @param {Element} frame
 * @param {Element[]} arrivals
 */
export function popupsOf(field, frame, arrivals) {
  if (is(field, LIST) && attr(field, 'aria-expanded') === null) return [field];
  /** @type {(element: Element) => Element | null} The layer that it lies in, unless the field does too. */
  const layerOf = (element) => {
    const layer = closest(
      element,
      (each) => contains(each, field) || (floats(each) && hasArea(each) && !isBlanket(each)),
    );
    return layer && !contains(layer, field) ? layer : null;
  };
  const own = pointedAt(field, frame).filter((each) => isRendered(each) && !contains(each, field));
  const lists = own.filter((each) => is(each, LIST) || each.querySelector(LIST));
  const named = (lists.length > 0 ? lists : own).flatMap(
    (each) => layerOf(each) ?? (hasArea(each) ? each : []),
  );
  const come = arrivals.flatMap((each) => {
    if (
      contains(each, field) ||
      closest(each, (outer) => is(outer, ANNOUNCEMENT) && !contains(outer, field))
    )
      return [];
    // A field's chosen values may be a list too.
    if (contains(field, each) && !layerOf(each)) return [];
    const hasList = is(each, LIST) || each.querySelector(LIST) !== null;
    const layer =
      layerOf(each) ??
      (hasList || isUnder(each, field) || [...each.children].some(floats) ? each : null);
    return layer &&
      (hasList || !overlaps(layer, field) || box(layer).height > box(frame).height * 1.5)
      ? layer
      : [];
  });
  const all = [...new Set([...named, ...come])];
  if (all.length === 0 && attr(field, 'aria-expanded') === 'true') {
    return allElements().filter((each) => is(each, LIST) && isOut(each) && layerOf(each));
  }
  return all.filter((each) => !all.some((other) => other !== each && contains(other, each)));
}

/** @type {(element: Element, field: Element) => boolean} Whether it has unfolded just below the field. */
function isUnder(element, field) {
  const [own, other] = [box(element), box(field)];
  return (
    Math.abs(own.top - other.bottom - 12) <= 16 && own.left < other.right && own.right > other.left
  );
}

/** @type {(element: Element, field: Element) => boolean} As the field's placeholder and its floating label do. */
function overlaps(element, field) {
  const [own, other] = [box(element), box(field)];
  return (
    own.top < other.top + other.height / 2 &&
    own.bottom > other.top &&
    own.left < other.right + 4 &&
    own.right > other.left - 4
  );
}
