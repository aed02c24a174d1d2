// ARIA roles, as Chrome gives them to elements. An element that is only a wrapper has ''.
import { attr, closest, is, isUnmarked, parentOf, related, tag } from './dom.js';

import { internalsOf } from './internals.js';

/** @param {string} text */
export const words = (text) => new Set(text.split(/\s+/));

/** What a person operates. */
export const CONTROLS = words(`button checkbox combobox link listbox menuitem menuitemcheckbox
  menuitemradio option radio searchbox slider spinbutton switch tab textbox treeitem`);

export const NAMED_BY_CONTENT = words(`button cell checkbox columnheader gridcell heading link
  menuitem menuitemcheckbox menuitemradio option radio rowheader switch tab tooltip treeitem`);

const OTHERS = words(`alert alertdialog application article banner blockquote caption code
  complementary contentinfo definition deletion dialog document emphasis feed figure form generic
  grid group img insertion list listitem log main mark marquee math menu menubar meter navigation
  none note paragraph progressbar radiogroup region row rowgroup scrollbar search separator status
  strong subscript superscript table tablist tabpanel term time timer toolbar tree treegrid`);

const SYNONYMS = new Map(
  Object.entries({
    image: 'img',
    presentation: 'none',
    directory: 'list',
    'doc-backlink': 'link',
    'doc-biblioref': 'link',
    'doc-glossref': 'link',
    'doc-noteref': 'link',
  }),
);

const BY_TAG = new Map(
  Object.entries({
    article: 'article',
    aside: 'complementary',
    blockquote: 'blockquote',
    button: 'button',
    details: 'group',
    dialog: 'dialog',
    fieldset: 'group',
    figure: 'figure',
    form: 'form',
    frame: 'iframe',
    h1: 'heading',
    h2: 'heading',
    h3: 'heading',
    h4: 'heading',
    h5: 'heading',
    h6: 'heading',
    hr: 'separator',
    iframe: 'iframe',
    li: 'listitem',
    main: 'main',
    math: 'math',
    menu: 'list',
    meter: 'meter',
    nav: 'navigation',
    ol: 'list',
    optgroup: 'group',
    option: 'option',
    output: 'status',
    p: 'paragraph',
    progress: 'progressbar',
    search: 'search',
    summary: 'button',
    table: 'table',
    textarea: 'textbox',
    ul: 'list',
    canvas: 'canvas',
    video: 'video',
    audio: 'audio',
  }),
);

const BY_INPUT_TYPE = new Map(
  Object.entries({
    button: 'button',
    checkbox: 'checkbox',
    file: 'button',
    hidden: '',
    image: 'button',
    number: 'spinbutton',
    radio: 'radio',
    range: 'slider',
    reset: 'button',
    search: 'searchbox',
    submit: 'button',
  }),
);

/**
 * @param {Element} element
 * @returns {string}
 */
export function roleOf(element) {
  const declared = declaredRole(element);
  if (declared !== 'none') return declared === 'generic' ? '' : declared || nativeRole(element);
  // What can take the focus, or says something of itself, cannot be mere presentation.
  return is(element, '[tabindex], [aria-label], [aria-labelledby], a[href], :enabled')
    ? nativeRole(element)
    : '';
}

/** @param {Element} element */
export const isControl = (element) => mayBeControl(element) && CONTROLS.has(roleOf(element));

const CONTROL_TAGS = words('a area button input option select summary textarea body');

/** @type {Record<string, string>} */
const TAGS_OF = { button: 'button, input, summary', link: 'a, area' };

/**
 * A selector for every element that may be a control with this role, and for few others.
 * @param {string} [role]
 */
export const possibleControls = (role = '') =>
  `${TAGS_OF[role] ?? [...CONTROL_TAGS].join()}, [role], [tabindex], [contenteditable]`;

/**
 * False for most of a page's elements, and far cheaper to know than a role.
 * @param {Element} element
 */
export const mayBeControl = (element) =>
  CONTROL_TAGS.has(tag(element)) || !isUnmarked(element) || internalsOf(element) !== undefined;

/**
 * Whether it is a control that has a value.
 * @param {Element} element
 */
export const isField = (element) =>
  /box$|^(radio|slider|spinbutton|switch)$/.test(roleOf(element)) ||
  is(element, 'input[type=file i]');

/**
 * Whether it is the outermost element of text that can be edited.
 * @param {Element} element
 */
export function isEditingHost(element) {
  if (attr(element, 'contenteditable') === null)
    return element === document.body && document.designMode === 'on';
  return (
    element instanceof HTMLElement &&
    element.isContentEditable &&
    !element.parentElement?.isContentEditable
  );
}

/** @param {Element} element */
function declaredRole(element) {
  const declared = attr(element, 'role') || internalsOf(element)?.role;
  if (!declared) return '';
  const roles = declared
    .toLowerCase()
    .split(/\s+/)
    .map((role) => SYNONYMS.get(role) ?? role);
  return (
    roles.find((role) => CONTROLS.has(role) || NAMED_BY_CONTENT.has(role) || OTHERS.has(role)) ?? ''
  );
}

/** @param {Element} element */
function nativeRole(element) {
  const name = tag(element);
  switch (name) {
    case 'a':
    case 'area':
      return is(element, ':any-link') ? 'link' : '';
    case 'input':
      return inputRole(/** @type {HTMLInputElement} */ (element));
    case 'select':
      return element instanceof HTMLSelectElement && (element.multiple || element.size > 1)
        ? 'listbox'
        : 'combobox';
    case 'img':
      return attr(element, 'alt') === '' && !isLabelled(element) ? '' : 'img';
    case 'svg':
      return isLabelled(element) || is(element, ':has(> title)') ? 'img' : '';
    case 'section':
      return isLabelled(element) ? 'region' : '';
    case 'header':
    case 'footer':
      if (is(element, ':is(article, aside, main, nav, section) *')) return '';
      return name === 'header' ? 'banner' : 'contentinfo';
    case 'tr':
    case 'td':
    case 'th':
      return tablePartRole(element, name);
    default:
      return isEditingHost(element) ? 'textbox' : (BY_TAG.get(name) ?? '');
  }
}

/** @param {Element} element */
const isLabelled = (element) =>
  attr(element, 'aria-label') ||
  attr(element, 'title') ||
  related(element, 'aria-labelledby').length > 0;

/** @param {HTMLInputElement} input */
function inputRole(input) {
  const role = BY_INPUT_TYPE.get(input.type) ?? 'textbox';
  if (role === 'checkbox' && attr(input, 'switch') !== null) return 'switch';
  return /box$|^spin/.test(role) && role !== 'checkbox' && input.list ? 'combobox' : role;
}

/**
 * @param {Element} element
 * @param {string} name
 */
function tablePartRole(element, name) {
  const kind = is(element, 'table[role] *')
    ? roleOf(closest(element, (each) => tag(each) === 'table') ?? element)
    : 'table';
  if (!/table|grid/.test(kind)) return '';
  if (name === 'tr') return 'row';
  if (name === 'td') return kind === 'table' ? 'cell' : 'gridcell';
  const scope = attr(element, 'scope') ?? '';
  const row = parentOf(element);
  const besideData =
    row &&
    !is(row, 'thead > *') &&
    [...row.children].some((cell) => tag(cell) === 'td' && cell.hasChildNodes());
  return (scope ? scope.startsWith('row') : besideData) ? 'rowheader' : 'columnheader';
}
