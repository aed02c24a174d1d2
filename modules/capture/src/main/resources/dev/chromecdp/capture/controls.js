// What an annotated screenshot labels.
import { identify, isClickable } from 'engine/describe.js';
import { allElements, box, closest, parentOf, select, styleOf } from 'engine/dom.js';
import { isBehindModal } from 'engine/layers.js';
import { outward, place } from 'engine/placement.js';
import { refOf } from 'engine/refs.js';
import { isControl } from 'engine/roles.js';
import { isInert, isVisible, statesOf } from 'engine/states.js';

/** @typedef {import('engine/placement.js').Place} Place */
/** @typedef {{x: number, y: number, width: number, height: number}} Area */

/** @type {Element[]} */
let labelled = [];

/**
 * A listener on a part of a control, or on a container of controls, is there for their sake.
 * @param {Element} element
 */
const isActionable = (element) =>
  isControl(element) ||
  (isClickable(element) &&
    !closest(element, isControl) &&
    (styleOf(element).cursor === 'pointer' || ![...select(element, '*')].some(isControl)));

/** @type {(area: Area, point: {x: number, y: number}) => boolean} */
const holds = (area, { x, y }) =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;

/**
 * Whether it is scrolled or cut out of a box around it, so that no picture shows it.
 * @param {Element} element
 * @param {Place} where
 */
const isCutOff = (element, { center, offscreen, cover }) =>
  (offscreen || cover !== undefined) &&
  closest(
    parentOf(element),
    (each) =>
      each !== document.documentElement &&
      each !== document.body &&
      styleOf(each).overflow !== 'visible' &&
      !holds(box(each), center),
  ) !== null;

/**
 * @param {number} most
 * @param {Area} [area] In the viewport's coordinates, and by default the viewport.
 */
export function controls(most, area = { x: 0, y: 0, width: innerWidth, height: innerHeight }) {
  const found = [];
  labelled = [];
  for (const element of allElements()) {
    if (found.length === most) break;
    const { top, bottom, width } = box(element);
    if (width > 1 && (bottom < area.y || top > area.y + area.height)) continue;
    if (!isActionable(element) || !isVisible(element)) continue;
    const where = place(element);
    if (!holds(area, where.center) || isCutOff(element, where)) continue;
    if (isInert(element) || isBehindModal(element)) continue;
    const { role, name } = identify(element);
    labelled.push(element);
    found.push({ ref: refOf(element, role, name), role, name, states: statesOf(element), where });
  }
  return found;
}

/** Where the controls that were last found are now. */
export const placesNow = () => labelled.map(place);

/** @type {(frame: HTMLElement, places: Place[]) => Place[]} */
export const allOutward = (frame, places) => places.map((each) => outward(frame, each));
