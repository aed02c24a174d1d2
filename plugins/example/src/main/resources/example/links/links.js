import { elementsIn } from 'engine/dom.js';
import { nameOf } from 'engine/names.js';

/** @param {Element} scope */
export const linksIn = (scope) =>
  elementsIn(scope)
    .filter((element) => element instanceof HTMLAnchorElement)
    .filter((link) => link.href)
    .map((link) => ({ name: nameOf(link), url: link.href }));
