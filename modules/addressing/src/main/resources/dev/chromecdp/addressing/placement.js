// Where an element is and what it is like, measured without scrolling.
import { candidate, mention } from './describe.js';
import { box, childrenOf, cut, elementAt, is } from './dom.js';
import { project } from './frames.js';
import { labelsOf } from './labels.js';
import { reception } from './receivers.js';
import { checkedState, isDisabled, isRendered, isVisible, statesOf } from './states.js';
import { valueOf } from './values.js';

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{corners: Point[], center: Point, visible: boolean, offscreen: boolean, cover?: string}} Place */

/** @type {(point: Point) => boolean} */
const isOffscreen = ({ x, y }) => x < 0 || y < 0 || x >= innerWidth || y >= innerHeight;

/**
 * The first box in which it is drawn. The centre of a link that wraps is in none of its lines, and
 * a restyled checkbox is drawn by its label.
 * @param {Element} element
 * @returns {DOMRect | undefined}
 */
function firstBox(element) {
  const own = [...Element.prototype.getClientRects.call(element)].find(
    (each) => each.width > 1 && each.height > 1,
  );
  const label =
    is(element, 'input') &&
    !(own && own.right > 0 && isRendered(element)) &&
    labelsOf(element).find(isVisible);
  if (label) return firstBox(label);
  return (
    own ??
    childrenOf(element)
      .filter((child) => child instanceof Element)
      .slice(0, 4)
      .map(firstBox)
      .find(Boolean)
  );
}

/**
 * @param {Element} element
 * @returns {Place}
 */
export function place(element) {
  const visible = isVisible(element);
  const whole = box(element);
  const first = (visible && firstBox(element)) || whole;
  const center = {
    x: Math.floor(first.x + first.width / 2),
    y: Math.floor(first.y + first.height / 2),
  };
  const offscreen = isOffscreen(center);
  const hit = visible && !offscreen ? elementAt(center.x, center.y) : null;
  return {
    corners: [whole.left, whole.right].flatMap((x) =>
      [whole.top, whole.bottom].map((y) => ({ x, y })),
    ),
    center,
    visible,
    offscreen,
    cover: hit && !reception(element, hit) ? mention(hit) : undefined,
  };
}

/**
 * A place in a frame, as the document around the frame sees it.
 * @param {HTMLElement} frame
 * @param {Place} inner
 * @returns {Place}
 */
export function outward(frame, inner) {
  const center = project(frame, inner.center);
  const visible = inner.visible && isVisible(frame);
  const offscreen = inner.offscreen || isOffscreen(center);
  const hit = visible && !offscreen ? elementAt(center.x, center.y) : null;
  return {
    corners: inner.corners.map((corner) => project(frame, corner)),
    center,
    visible,
    offscreen,
    cover: hit && hit !== frame ? mention(hit) : inner.cover,
  };
}

/**
 * @param {Element} element
 * @param {string[]} properties
 */
export function facts(element, properties) {
  const style = getComputedStyle(element);
  const enabled = !isDisabled(element);
  const focusable =
    enabled &&
    element instanceof HTMLElement &&
    element.tabIndex >= 0 &&
    !is(element, 'a:not([href], [tabindex])');
  return {
    ...candidate(element),
    value: cut(valueOf(element) ?? '', 2000).toWellFormed() || undefined,
    states: [...(focusable ? ['focusable'] : []), ...statesOf(element)],
    enabled,
    checked: checkedState(element),
    styles: Object.fromEntries(
      properties.map((name) => [name, cut(style.getPropertyValue(name), 500)]),
    ),
  };
}
