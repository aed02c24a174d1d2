// Which label belongs to which control. An element's own `labels` walks the whole document each
// time, which is quadratic over a page of fields.
import { perCall } from './call.js';
import { rootOf } from './dom.js';

/** @type {() => Map<Node, Map<Element, HTMLLabelElement[]>>} */
const byRoot = perCall(() => new Map());

/**
 * @param {Element} element
 * @returns {HTMLLabelElement[]}
 */
export function labelsOf(element) {
  const root = rootOf(element);
  let byControl = byRoot().get(root);
  if (!byControl) {
    byControl = new Map();
    byRoot().set(root, byControl);
    for (const label of root.querySelectorAll('label')) {
      const { control } = label;
      if (control) byControl.set(control, [...(byControl.get(control) ?? []), label]);
    }
  }
  return byControl.get(element) ?? [];
}
