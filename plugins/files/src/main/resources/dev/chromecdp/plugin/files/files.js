// File inputs: which one is meant, and what it holds before and after Java sets its files.
import { allElements, attr, closest, is, tag } from 'engine/dom.js';
import { obstacle } from 'engine/locate.js';

const FILE_INPUT = 'input[type=file i]';

/**
 * @typedef {object} Upload
 * @property {string[]} paths
 * @property {File[]} [received] What the input held before the page's own handlers ran.
 * @property {AbortController} listening
 */

/** @type {WeakMap<HTMLInputElement, Upload>} The last upload to each input. */
const uploads = new WeakMap();

/** @param {HTMLInputElement} input */
const held = (input) => [...(input.files ?? [])];

/** @param {File} file */
const summary = ({ name, size, type }) => ({ name, size, type });

/**
 * The element if it is a file input, or the one whose label it is part of.
 * @param {Element} element
 */
export function inputOf(element) {
  const owner = closest(element, (each) => is(each, 'label, input, select, textarea'));
  const control = owner instanceof HTMLLabelElement ? owner.control : owner;
  return control && is(control, FILE_INPUT) ? control : null;
}

/**
 * @param {Element} element
 * @param {'ready' | 'visible' | 'enabled'} need
 */
export function examine(element, need) {
  const input = inputOf(element);
  if (input) return is(input, ':disabled') ? { obstacle: 'disabled' } : obstacle(element, need);
  const type = element instanceof HTMLInputElement ? element.type : attr(element, 'type');
  return {
    other: `<${tag(element)}${type ? ` type=${type.slice(0, 30)}` : ''}>`,
    inputs: allElements().filter((each) => is(each, FILE_INPUT)).length,
  };
}

/** @param {HTMLInputElement} input */
export const traits = (input) => ({
  multiple: input.multiple,
  accept: input.accept,
  folder: input.webkitdirectory,
});

/** @param {HTMLInputElement} input */
export const filesOn = (input) => held(input).map(summary);

export function spareInput() {
  const input = /** @type {HTMLInputElement} */ (
    Document.prototype.createElementNS.call(document, 'http://www.w3.org/1999/xhtml', 'input')
  );
  return Object.assign(input, { type: 'file', multiple: true });
}

/**
 * Null if the input holds a file that we did not put there.
 * @param {HTMLInputElement} input
 */
export function earlierPaths(input) {
  const last = uploads.get(input);
  const paths = held(input).map((file) => last?.paths[last.received?.indexOf(file) ?? -1]);
  return paths.includes(undefined) ? null : paths;
}

/**
 * @param {HTMLInputElement} input
 * @param {string[]} paths
 */
export function expect(input, paths) {
  uploads.get(input)?.listening.abort();
  /** @type {Upload} */
  const upload = { paths, listening: new AbortController() };
  uploads.set(input, upload);
  /** @param {Event} event */
  const note = (event) => {
    if (event.isTrusted) upload.received ??= held(input);
  };
  // On the window we come before a page's handlers that capture; an input in no document has none.
  for (const target of [window, input]) {
    for (const type of ['input', 'change'])
      target.addEventListener(type, note, { capture: true, signal: upload.listening.signal });
  }
}

/** @param {HTMLInputElement} input */
export function readBack(input) {
  const upload = /** @type {Upload} */ (uploads.get(input));
  upload.listening.abort();
  const changed = upload.received !== undefined;
  upload.received ??= held(input);
  return { files: filesOn(input), received: upload.received.map(summary), changed };
}
