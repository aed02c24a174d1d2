// A frame as the document around it sees it.
import { handle } from './call.js';
import { identify, mention } from './describe.js';
import { attr, box, closest, cut, elementAt, is, tag } from './dom.js';
import { isMoving } from './motion.js';
import { isControl, roleOf } from './roles.js';

export const FRAME = 'iframe, frame, object, embed';

/**
 * Every rotation, scale and skew that applies to an element, without the translations.
 * @param {Element} element
 */
function distortionOf(element) {
  let matrix = new DOMMatrix();
  closest(element, (each) => {
    const { rotate, scale, transform } = getComputedStyle(each);
    const steps = [
      /^[-\d.e]+deg$/.test(rotate) && `rotate(${rotate})`,
      scale !== 'none' && `scale(${scale.split(' ').slice(0, 2)})`,
      transform !== 'none' && transform,
    ];
    if (steps.some(Boolean))
      matrix = new DOMMatrix(steps.filter(Boolean).join(' ')).multiply(matrix);
  });
  return new DOMMatrix([matrix.a, matrix.b, matrix.c, matrix.d, 0, 0]).scale(
    element.currentCSSZoom,
  );
}

/**
 * Where a point of the frame's viewport lies in this document's.
 * @param {HTMLElement} frame
 * @param {import('./aim.js').Point} point
 */
export function project(frame, point) {
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  // Whatever the transform, the centre of the frame is the centre of its bounding box.
  const offset = distortionOf(frame).transformPoint({
    x: frame.clientLeft + parseFloat(paddingLeft) + point.x - frame.offsetWidth / 2,
    y: frame.clientTop + parseFloat(paddingTop) + point.y - frame.offsetHeight / 2,
  });
  const { x, y, width, height } = box(frame);
  return { x: x + width / 2 + offset.x, y: y + height / 2 + offset.y };
}

/**
 * As `project`, if a pointer there would get through to the frame.
 * @param {HTMLElement} frame
 * @param {import('./aim.js').Point} point
 */
export async function passThrough(frame, point) {
  if (await isMoving(frame)) return { obstacle: 'moving' };
  const outer = project(frame, point);
  const hit = elementAt(outer.x, outer.y);
  if (hit === frame) return outer;
  return {
    obstacle: 'covered',
    detail: hit
      ? `its frame is covered by ${mention(hit)}`
      : 'its frame cannot be scrolled into view',
  };
}

/**
 * Where a point of this document's viewport lies in the frame's.
 * @param {HTMLElement} frame
 * @param {import('./aim.js').Point} point
 */
function unproject(frame, point) {
  const origin = project(frame, { x: 0, y: 0 });
  const { x, y } = distortionOf(frame)
    .inverse()
    .transformPoint({ x: point.x - origin.x, y: point.y - origin.y });
  return { x, y };
}

export const farCorner = () => ({ x: innerWidth, y: innerHeight });

/**
 * The element at a point. Its role and name are those of the control that it is part of, if any.
 * @param {import('./aim.js').Point} point
 */
export function under(point) {
  const hit = elementAt(point.x, point.y) ?? document.documentElement;
  if (!hit) return null;
  const meant = closest(hit, isControl) ?? hit;
  const role = roleOf(meant);
  const name = is(meant, 'html, body') ? '' : cut(identify(meant).name, 80);
  return {
    handle: handle(hit),
    summary: {
      tag: tag(meant).toUpperCase(),
      id: attr(meant, 'id') || undefined,
      role: role || undefined,
      name: name || undefined,
    },
    within: hit instanceof HTMLElement && is(hit, FRAME) ? unproject(hit, point) : undefined,
  };
}
