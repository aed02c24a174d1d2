// What `find` may rank in this document, with the words that describe each. Java scores them.
import { handle } from 'engine/call.js';
import { isClickable } from 'engine/describe.js';
import {
  allElements,
  attr,
  childrenOf,
  contains,
  innerText,
  is,
  parentOf,
  related,
  select,
  tag,
  textContent,
  tidy,
} from 'engine/dom.js';
import { isFrontLayer, openModal } from 'engine/layers.js';
import { givenName, nameOf } from 'engine/names.js';
import { leadOf, rowOf } from 'engine/refs.js';
import { CONTROLS, isControl, isEditingHost, roleOf } from 'engine/roles.js';
import { isVisible } from 'engine/states.js';
import { valueOf } from 'engine/values.js';

/** As Java's `Ranking.Presence`. */
const [SHOWN, BEHIND, HIDDEN] = ['shown', 'behind_modal', 'hidden'];
const UNREAD = /^(script|style|noscript|template|head|datalist|desc|title|defs)$/;
const HINTS = ['placeholder', 'title', 'aria-description', 'name', 'id', 'type', 'data-testid'];
const MAY_BE_NAMED = '[aria-label], [aria-labelledby], [title], img, svg, table, fieldset';
const LONGEST = 1000;

/**
 * The short text around or before a control that has no name, as a label that is not wired to it.
 * @param {Element} element
 */
function captionOf(element) {
  const outer = parentOf(element);
  const near = [outer, element.previousElementSibling, outer?.previousElementSibling].filter(
    (each) => each != null,
  );
  const others = (/** @type {Element} */ each) =>
    [each, ...select(each, '*')].some((inner) => inner !== element && isControl(inner));
  // Counting all the children would cost a whole long list for each field in it.
  const texts = near
    .filter((each) => !each.children[4] && textContent(each).length < 300 && !others(each))
    .map((each) => tidy(innerText(each)));
  return texts.find((text) => text && text.length < 80) ?? '';
}

/**
 * What describes a control besides its name. An icon has only its classes.
 * @param {Element} element
 * @param {string} name
 */
function hintsOf(element, name) {
  const hints = [
    ...HINTS.map((each) => attr(element, each)),
    ...related(element, 'aria-describedby').map(textContent),
  ];
  if (is(element, 'input:not([type=password i]), select'))
    hints.push(valueOf(element)?.slice(0, 100) ?? '');
  if (name === attr(element, 'placeholder')) hints.push(captionOf(element));
  if (!/\p{L}/u.test(name) && !is(element, 'input, select, textarea')) {
    hints.push(
      attr(element, 'class'),
      element.firstElementChild && attr(element.firstElementChild, 'class'),
    );
  }
  return hints.filter(Boolean).join(' ').slice(0, LONGEST).toWellFormed();
}

/**
 * @param {{role?: string, hinted: string[], hidden_too: boolean, needed: string[]}} wanted
 * @param {string} outer How present the frame is.
 * @param {Element} [within]
 * @returns {[handle: number, role: string, name: string, hints: string, row: string, control: boolean, presence: string][]}
 */
export function prospects({ role: only, hinted, hidden_too: hiddenToo, needed }, outer, within) {
  /** @type {ReturnType<typeof prospects>} */
  const found = [];
  const modal = within ? undefined : openModal();

  /**
   * @param {Element} element
   * @param {string} around
   * @param {Element | null} row
   * @param {boolean} spoken Whether its text is in the name of something around it.
   */
  function visit(element, around, row, spoken) {
    if (UNREAD.test(tag(element))) return;
    const style = getComputedStyle(element);
    let presence = around === BEHIND && modal && isFrontLayer(element, modal) ? outer : around;
    const ignored =
      is(element, '[aria-hidden=true], [inert]') && !(modal && contains(element, modal));
    // A restyled checkbox is not drawn itself, and is still there for its label.
    if (ignored || (style.display === 'none' && !(tag(element) === 'input' && isVisible(element))))
      presence = HIDDEN;
    if (presence === HIDDEN && !hiddenToo) return;

    const own = roleOf(element);
    const children =
      is(element, 'textarea, select') || isEditingHost(element) ? [] : childrenOf(element);
    const clickable = !own && !spoken && isClickable(element, style);
    const control = CONTROLS.has(own) || clickable;
    const role = own || (clickable ? 'clickable' : 'text');
    const labels = element instanceof HTMLLabelElement && element.control !== null;
    const inner = own === 'row' || own === 'listitem' ? element : row;
    const worded =
      !spoken &&
      !labels &&
      children.some((child) => child instanceof Text && child.data.trim() !== '');
    const asked =
      own !== '' && (own === only || own === 'heading' || own === 'iframe' || hinted.includes(own));
    if (
      (control || worded || asked || (own && is(element, MAY_BE_NAMED))) &&
      (!only || role === only || own === 'iframe') &&
      !is(element, 'input[type=hidden i]')
    ) {
      const shown = () => presence !== HIDDEN && isVisible(element);
      let name =
        control || own === 'heading'
          ? nameOf(element, role)
          : own && is(element, MAY_BE_NAMED)
            ? givenName(element)
            : '';
      if (!name && (control ? children.length > 0 && !shown() : worded || asked))
        name = wordsOf(element, children);
      if (!name && control && !inner && !/^(button|link|clickable)$/.test(role))
        name = captionOf(element);
      const [hints, lead] = control ? [hintsOf(element, name), leadOf(inner)] : ['', ''];
      if ((name || control || asked) && (own === 'iframe' || hasAll(needed, name + hints + lead))) {
        const seen = shown() ? presence : HIDDEN;
        if (seen !== HIDDEN || hiddenToo)
          found.push([
            handle(element),
            role,
            name.slice(0, LONGEST).toWellFormed(),
            hints,
            lead,
            control,
            seen,
          ]);
      }
    }
    const speaks =
      spoken ||
      labels ||
      own === 'heading' ||
      (control && (clickable ? style.cursor === 'pointer' : own !== 'listbox'));
    for (const child of children)
      if (child instanceof Element) visit(child, presence, inner, speaks);
  }

  const root = within ?? document.documentElement;
  if (root) visit(root, modal && outer === SHOWN ? BEHIND : outer, rowOf(root), false);
  return found;
}

/**
 * @param {string[]} words
 * @param {string} text
 */
function hasAll(words, text) {
  if (words.length === 0) return true;
  const letters = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');
  return words.every((word) => letters.includes(word));
}

/**
 * An element's text. A large one, such as a body with a stray word in it, has only its own.
 * @param {Element} element
 * @param {Node[]} children
 */
function wordsOf(element, children) {
  const own =
    children.length === 1 ? children[0] instanceof Text : textContent(element).length > 4 * LONGEST;
  return tidy(
    own
      ? children.map((child) => (child instanceof Text ? child.data : ' ')).join('')
      : innerText(element) || textContent(element),
  );
}

/**
 * The container with this in its name, or else the row with it in its text, or else what a heading
 * with it leads. Whole words come first, so that "INV-1" is not "INV-10".
 * @param {string} text
 */
export function region(text) {
  const part = tidy(text).toLowerCase();
  const word = new RegExp(
    `(?<![\\p{L}\\p{N}])${part.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')}(?![\\p{L}\\p{N}])`,
    'u',
  );
  const ROW = 'tr, li, [role=row], [role=listitem]';
  /** @type {[(element: Element) => boolean, (element: Element) => string, (element: Element) => Element | null][]} */
  const kinds = [
    [
      (each) =>
        is(each, MAY_BE_NAMED) &&
        !/^(|img|button|link)$/.test(roleOf(each)) &&
        (is(each, 'iframe') || childrenOf(each).some((child) => child instanceof Element)),
      givenName,
      (each) => each,
    ],
    [(each) => is(each, ROW), (each) => tidy(innerText(each)), (each) => each],
    [
      (each) => is(each, 'h1, h2, h3, h4, h5, h6, [role=heading]'),
      (each) => tidy(innerText(each)),
      sectionOf,
    ],
  ];
  const matches = kinds.flatMap(([test, wording, container]) =>
    allElements()
      .filter(test)
      .map((element) => ({ element, container, said: wording(element).toLowerCase() }))
      .filter(({ element, said }) => said.includes(part) && isVisible(element)),
  );
  const whole = matches.filter(({ said }) => word.test(said));
  const best = (whole.length > 0 ? whole : matches).reduce(
    (kept, next) =>
      kept &&
      !(is(kept.element, ROW) && is(next.element, ROW) && contains(kept.element, next.element))
        ? kept
        : next,
    /** @type {(typeof matches)[number] | undefined} */ (undefined),
  );
  const element = best?.container(best.element);
  return element ? handle(element) : null;
}

/**
 * The nearest element around a heading that has more in it than the heading.
 * @param {Element} heading
 */
function sectionOf(heading) {
  let outer = parentOf(heading);
  while (
    outer &&
    (is(outer, 'header, hgroup') ||
      childrenOf(outer).filter((child) => child instanceof Element).length < 2)
  )
    outer = parentOf(outer);
  return outer;
}

/**
 * Whether they are all links to one address.
 * @param {Element[]} elements
 */
export const leadToOnePlace = (...elements) =>
  elements.every(
    (each) =>
      each instanceof HTMLAnchorElement &&
      /^(?!javascript:|#!?$|$)/i.test(attr(each, 'href') ?? '') &&
      each.href === Reflect.get(elements[0], 'href'),
  );
