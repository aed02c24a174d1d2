import { attr } from 'engine/dom.js';

/** @param {Element} element */
export const tooltip = (element) => attr(element, 'title');
