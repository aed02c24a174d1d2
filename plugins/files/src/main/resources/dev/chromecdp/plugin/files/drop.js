// The events of a drag of files from outside the browser.
import { identify } from 'engine/describe.js';
import { box, contains, cut, elementAt, tag } from 'engine/dom.js';
import { obstacle } from 'engine/locate.js';

/**
 * @param {Element} zone
 * @param {'ready' | 'visible' | 'enabled'} need
 */
export const hindrance = (zone, need) => obstacle(zone, need);

/** @param {Element} zone */
export const about = (zone) => ({ tag: tag(zone), name: cut(identify(zone).name, 80) });

/**
 * Whether a handler took the files.
 * @param {Element} zone
 * @param {HTMLInputElement} staged
 * @param {{x: number, y: number}} [point]
 */
export function drop(zone, staged, point) {
  const dataTransfer = new DataTransfer();
  for (const file of staged.files ?? []) dataTransfer.items.add(file);
  const { x, y, width, height } = box(zone);
  const [clientX, clientY] = point ? [point.x, point.y] : [x + width / 2, y + height / 2];
  /** @type {(target: Element, type: string) => boolean} */
  const taken = (target, type) =>
    !EventTarget.prototype.dispatchEvent.call(
      target,
      new DragEvent(type, {
        bubbles: true,
        cancelable: true,
        composed: true,
        view: window,
        clientX,
        clientY,
        dataTransfer,
      }),
    );
  // A real drag meets the innermost element, and a zone may listen there, or redraw as it is entered.
  const under = () => {
    const hit = elementAt(clientX, clientY);
    return hit && (contains(zone, hit) || !zone.isConnected) ? hit : zone;
  };
  taken(zone, 'dragenter');
  const target = taken(zone, 'dragover') && zone.isConnected ? zone : under();
  if (target !== zone) ['dragenter', 'dragover'].forEach((type) => taken(target, type));
  if (taken(target, 'drop')) return true;
  taken(target, 'dragleave');
  return false;
}
