/** @param {Element} element */
export const node = (element) => element;
