// What lies over what: modal dialogs, their backdrops, and the menus and toasts that float above.
import { perCall } from './call.js';
import { allRoots, box, closest, contains, elementAt, is } from './dom.js';
import { isVisible } from './states.js';

/** @param {Element} element */
const floats = (element) => /^(fixed|absolute)$/.test(getComputedStyle(element).position);

/**
 * Whether it is spread over the whole viewport, as a backdrop is.
 * @param {Element} element
 */
export function isBlanket(element) {
  const { width, height } = box(element);
  return width >= innerWidth * 0.9 && height >= innerHeight * 0.9 && floats(element);
}

/** @param {Element} element */
function isUppermost(element) {
  const { x, y, width, height } = box(element);
  return width > 0 && height > 0 && contains(element, elementAt(x + width / 2, y + height / 2));
}

/**
 * Many a cookie banner says that it is modal and leaves the page within reach.
 * @param {Element} dialog
 */
function shutsOutThePage(dialog) {
  if (
    is(dialog, ':modal') ||
    (document.body && getComputedStyle(document.body).pointerEvents === 'none')
  )
    return true;
  const corners = [0.03, 0.97].flatMap((x) =>
    [0.03, 0.97].map((y) => elementAt(x * innerWidth, y * innerHeight)),
  );
  return (
    corners.filter((hit) => closest(hit, (each) => each === dialog || isBlanket(each))).length >= 3
  );
}

/** The modal dialog that is in front, if one is open. */
export const openModal = perCall(() => {
  const open = allRoots()
    .flatMap((root) => [...root.querySelectorAll('dialog:modal, [aria-modal=true]')])
    .filter((dialog) => {
      const { top, left, bottom, right } = box(dialog);
      return (
        bottom > 0 &&
        right > 0 &&
        top < innerHeight &&
        left < innerWidth &&
        isVisible(dialog) &&
        shutsOutThePage(dialog)
      );
    });
  return open.findLast(isUppermost) ?? open.at(-1);
});

/**
 * Whether it is the open modal, or something outside it that floats on top, as its dropdown may.
 * @param {Element} element
 * @param {Element} modal
 */
export function isFrontLayer(element, modal) {
  return (
    element === modal ||
    (floats(element) && !contains(element, modal) && isUppermost(element) && !isBlanket(element))
  );
}

/** @param {Element} element */
export function isBehindModal(element) {
  const modal = openModal();
  return modal !== undefined && !closest(element, (each) => isFrontLayer(each, modal));
}
