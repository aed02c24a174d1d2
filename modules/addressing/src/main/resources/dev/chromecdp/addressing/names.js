// Accessible names, by the steps of the W3C's accname as Chrome takes them.
import { attr, childrenOf, is, related, styleOf, tag, textContent, tidy } from './dom.js';
import { generated } from './generated.js';
import { internalsOf } from './internals.js';
import { labelsOf } from './labels.js';
import { NAMED_BY_CONTENT, roleOf } from './roles.js';
import { valueOf } from './values.js';

/**
 * @typedef {object} Walk
 * @property {Set<Element>} seen
 * @property {boolean} [referenced] It came through aria-labelledby, which is followed once only.
 * @property {boolean} [hidden] It began at a hidden element, so hidden text counts.
 */

const LABELABLE = /^(input|button|select|textarea|meter|output|progress)$|-/;
const EMBEDDED = /^(textbox|searchbox|combobox|listbox|slider|spinbutton|progressbar|meter)$/;
const SILENT_TAGS = /^(script|style|noscript|template|title|desc|iframe)$/;
/** Containers whose content is no part of the name of what holds them. */
const SILENT_ROLES =
  /^(menu|menubar|tree|treegrid|grid|tablist|toolbar|dialog|alertdialog|navigation|main|tabpanel|radiogroup|group)$/;
const CAPTIONS = new Map(Object.entries({ fieldset: 'legend', table: 'caption', svg: 'title' }));

/**
 * @param {Element} element
 * @param {string} role
 */
export function nameOf(element, role = roleOf(element)) {
  const walk = { seen: new Set([element]) };
  const byContent = NAMED_BY_CONTENT.has(role) || role === 'clickable';
  return (
    tidy(authored(element, walk)) ||
    (byContent && tidy(content(element, walk))) ||
    tidy(hint(element))
  );
}

/**
 * The name that was given to an element, as opposed to the one that its content makes.
 * @param {Element} element
 */
export const givenName = (element) =>
  tidy(authored(element, { seen: new Set([element]) })) || tidy(hint(element));

/**
 * @param {Element} element
 * @param {Walk} walk
 * @returns {string}
 */
function authored(element, walk) {
  const internal = internalsOf(element)?.name;
  if (internal) return internal;
  if (!walk.referenced && attr(element, 'aria-labelledby') !== null) {
    const sources = element.ariaLabelledByElements ?? related(element, 'aria-labelledby');
    const text = sources
      .map((source) =>
        source === element
          ? authored(element, { ...walk, referenced: true }) || content(element, walk)
          : part(source, {
              seen: new Set([element]),
              referenced: true,
              hidden: !isRendered(source),
            }),
      )
      .join(' ');
    if (text.trim()) return text;
  }
  const label = attr(element, 'aria-label');
  return label?.trim() ? label : native(element, walk);
}

/**
 * @param {Element} element
 * @param {Walk} walk
 */
function native(element, walk) {
  const name = tag(element);
  if (LABELABLE.test(name)) {
    const text = labelsOf(element)
      .map((label) => part(label, { ...walk, hidden: false }))
      .join(' ');
    if (text.trim()) return text;
  }
  if (element instanceof HTMLInputElement) return inputName(element);
  if (name === 'img' || name === 'area') return attr(element, 'alt') ?? '';
  if (name === 'option' || name === 'optgroup')
    return attr(element, 'label') ?? (name === 'option' ? textContent(element) : '');
  const captionTag = CAPTIONS.get(name);
  const caption = captionTag && [...element.children].find((child) => tag(child) === captionTag);
  if (!caption) return '';
  return name === 'svg' ? textContent(caption) : part(caption, walk);
}

/** @param {HTMLInputElement} input */
function inputName(input) {
  const value = attr(input, 'value');
  switch (input.type) {
    case 'button':
      return value ?? '';
    case 'submit':
      return value ?? 'Submit';
    case 'reset':
      return value ?? 'Reset';
    case 'image':
      return input.alt || value || input.title || 'Submit';
    case 'file':
      return input.title || (input.multiple ? 'Choose Files' : 'Choose File');
    default:
      return '';
  }
}

/** @param {Element} element */
const hint = (element) =>
  attr(element, 'title') || attr(element, 'placeholder') || attr(element, 'aria-placeholder') || '';

/** @param {Element} element */
const isRendered = (element) =>
  Element.prototype.checkVisibility.call(element, { visibilityProperty: true }) &&
  !is(element, '[aria-hidden=true], [aria-hidden=true] *');

/**
 * What an element adds to the name of another.
 * @param {Element} element
 * @param {Walk} walk
 * @param {boolean} [nested] It is reached as content, and was not pointed at.
 * @returns {string}
 */
function part(element, walk, nested) {
  if (walk.seen.has(element) || SILENT_TAGS.test(tag(element)))
    return nested && LABELABLE.test(tag(element)) ? ' ' : '';
  walk.seen.add(element);
  const { display, visibility } = styleOf(element);
  if (!walk.hidden && (display === 'none' || attr(element, 'aria-hidden') === 'true')) return '';
  if (!walk.hidden && visibility !== 'visible') {
    return childrenOf(element)
      .map((child) => (child instanceof Element ? part(child, walk, true) : ''))
      .join('');
  }
  if (tag(element) === 'br') return ' ';
  const role = roleOf(element);
  if (EMBEDDED.test(role))
    return ` ${valueOf(element) || authored(element, walk) || (role === 'listbox' ? '' : content(element, walk))} `;
  const given = authored(element, walk);
  if (given.trim()) return ` ${given} `;
  const silent = nested && !walk.referenced && SILENT_ROLES.test(role) && attr(element, 'role');
  const text = silent ? '' : content(element, walk);
  if (!text.trim() && (role || !nested) && attr(element, 'title'))
    return ` ${attr(element, 'title')} `;
  return display === 'inline' ? text : ` ${text} `;
}

/**
 * @param {Element} element
 * @param {Walk} walk
 */
function content(element, walk) {
  let text = generated(element, '::before');
  for (const child of childrenOf(element)) {
    if (child instanceof Text) text += inCase(child.data, styleOf(element).textTransform);
    else if (child instanceof Element) text += part(child, walk, true);
  }
  return text + generated(element, '::after');
}

/**
 * @param {string} text
 * @param {string} transform
 */
function inCase(text, transform) {
  if (transform === 'uppercase') return text.toUpperCase();
  if (transform === 'lowercase') return text.toLowerCase();
  return transform === 'capitalize'
    ? text.replace(/(?<![\p{L}\p{N}'’])\p{Ll}/gu, (first) => first.toUpperCase())
    : text;
}
