// Takes in what only the DevTools protocol can see.
import { handle } from './call.js';
import { addListening, isClickable } from './describe.js';
import { addClosedRoot, allRoots } from './dom.js';
import { isControl } from './roles.js';

/** How many elements are children of the shadow roots that we know. */
export const shadowChildren = () =>
  allRoots().reduce(
    (sum, root) => sum + (root instanceof ShadowRoot ? root.childElementCount : 0),
    0,
  );

/** @param {ShadowRoot[]} roots */
export const closedRoots = (...roots) => roots.map(addClosedRoot).length > 0;

/**
 * Says whether any is news.
 * @param {Node[]} nodes
 */
export function listeners(...nodes) {
  const unmarked = nodes
    .filter((node) => node instanceof Element)
    .filter((each) => !isControl(each) && !isClickable(each));
  addListening(...unmarked);
  return unmarked.some((each) => isClickable(each));
}

/** @param {Node} node */
export const element = (node) =>
  node instanceof Element && node.ownerDocument === document ? handle(node) : null;
