// Finds the elements that a query names in this document, and ranks them. Java chooses.
import { handle, vouch } from './call.js';
import { compose } from './composite.js';
import { candidate, identify } from './describe.js';
import { allElements, closest, cut, parentOf, related } from './dom.js';
import { isBehindModal } from './layers.js';
import { unjudged } from './matching.js';
import { nameOf } from './names.js';
import { lookUp, rowOf, signatureOf } from './refs.js';
import { isControl, roleOf } from './roles.js';
import { inRow } from './rows.js';
import { isAriaHidden, isDisabled, isInert, isVisible } from './states.js';
import { byText, search } from './strategies.js';

/**
 * @typedef {import('./strategies.js').Strategy & {semantic: boolean, pierce: boolean, inRow?: string, composite?: import('./composite.js').Composite}} Query
 */

/** Better first. Java's `Finder.Rank` has the same order. */
const [CONTROL, NAMED, TEXT, SHUT_OUT, HIDDEN] = [0, 1, 2, 3, 4];

/**
 * @param {Query} query
 * @param {number} most
 */
export function locate(query, most) {
  /** @type {{element: Element, rank: number}[]} */
  let ranked;
  try {
    ranked = query.semantic
      ? best(query)
      : inRow(search(document, query, query.pierce), query.inRow).map((element) => ({
          element,
          rank: CONTROL,
        }));
  } catch (error) {
    // A selector that is malformed, or an XPath that gives something other than nodes.
    if (error instanceof DOMException || (error instanceof TypeError && query.xpath))
      return { malformed: error.message.replace(/^.*?': /, '') };
    throw error;
  }
  if (unjudged().size > 0) return { unjudged: [...unjudged()] };
  return {
    count: ranked.length,
    matches: ranked.slice(0, most).map(({ element, rank }) => matchOf(element, rank)),
  };
}

/**
 * @param {Element} element
 * @param {number} rank
 */
function matchOf(element, rank) {
  // A link that goes nowhere is a button in disguise, and two of those may well differ.
  const link =
    element instanceof HTMLAnchorElement &&
    /^(?!javascript:|#!?$|$)/i.test(element.getAttribute('href') ?? '');
  return { handle: handle(element), rank, href: link ? element.href : undefined };
}

/** @param {Query} query */
function best(query) {
  /** @type {(elements: Element[], rank?: number) => {element: Element, rank: number}[]} */
  const rate = (elements, rank) =>
    inRow(elements, query.inRow).map((element) => ({
      element,
      rank: rankOf(element, query, rank),
    }));
  const tiered = query.name && !query.role;
  const ranked = query.composite
    ? rate(compose(query.composite), CONTROL)
    : rate(search(document, query, true, tiered ? isControl : undefined));
  const lacks = (/** @type {number} */ rank) => !ranked.some((each) => each.rank <= rank);
  if (tiered && lacks(CONTROL))
    ranked.push(...rate(search(document, query, true, (each) => !isControl(each))));
  // In Chrome's tree a run of text is a node too, named by itself.
  if (query.name && (!query.role || query.role === 'text') && lacks(NAMED))
    ranked.push(...rate(byText(document, query.name), TEXT));
  const top = ranked.reduce((least, { rank }) => Math.min(least, rank), HIDDEN);
  const tied = new Set(ranked.filter(({ rank }) => rank === top).map(({ element }) => element));
  // Of an element and one inside it, the inner is meant.
  for (const element of query.composite ? [] : [...tied]) {
    for (let outer = parentOf(element); outer && tied.size > 1; outer = parentOf(outer))
      tied.delete(outer);
  }
  // An open dropdown's list has the name of its field.
  const dropdowns = [...tied].filter((element) => roleOf(element) === 'combobox');
  if (dropdowns.length === 1) {
    const lists = [
      ...related(dropdowns[0], 'aria-controls'),
      ...related(dropdowns[0], 'aria-owns'),
    ];
    for (const element of tied) {
      if (
        roleOf(element) === 'listbox' &&
        closest(element, (each) => lists.some((list) => list === each))
      )
        tied.delete(element);
    }
  }
  return [...tied].map((element) => ({ element, rank: top }));
}

/**
 * @param {Element} element
 * @param {Query} query
 * @param {number} [rank] What it is at best.
 */
function rankOf(element, query, rank) {
  if (!isVisible(element) || (query.name && isAriaHidden(element) && !isBehindModal(element)))
    return HIDDEN;
  if (isInert(element) || isBehindModal(element)) return SHUT_OUT;
  return (
    rank ?? ((query.text ? closest(element, isControl) : isControl(element)) ? CONTROL : NAMED)
  );
}

/**
 * The element of a ref, or what has become of it; null if this document did not issue it.
 * @param {number} number
 */
export function byRef(number) {
  vouch(number);
  const issued = lookUp(number);
  if (!issued) return null;
  const { element, signature } = issued;
  const [role, name, row] = signature.split('\n');
  const stands = { issued: { ref: `e${number}`, role, name, context: row || undefined } };
  if (!element?.isConnected) return { was: { role, name } };
  // A hidden element's name is not what it was, but it is the same element.
  const now = isVisible(element) && identify(element);
  if (now && signatureOf(now.role, now.name, rowOf(element)) !== signature)
    return { was: { role, name }, now: candidate(element) };
  vouch(number, element);
  return { ...matchOf(element, now ? CONTROL : HIDDEN), ...stands };
}

/**
 * What keeps an element from being read or used, if anything does.
 * @param {Element} element
 * @param {'ready' | 'visible' | 'enabled'} need
 */
export function obstacle(element, need) {
  if (need !== 'ready' && !isVisible(element)) return { obstacle: 'hidden' };
  return need === 'enabled' && isDisabled(element) ? { obstacle: 'disabled' } : {};
}

/** @param {Element} frame */
export const isShown = (frame) => isVisible(frame) && !isInert(frame) && !isBehindModal(frame);

/** The names of what is on the page, for finding the nearest to one that is not. */
export function names() {
  const named = allElements()
    .filter((element) => /^(heading|img|columnheader)$/.test(roleOf(element)) || isControl(element))
    .slice(0, 5000);
  return named.flatMap((element) => {
    const name = cut(nameOf(element), 200);
    return name && isVisible(element) ? [[handle(element), name]] : [];
  });
}

/** @param {Element[]} elements */
export const candidates = (...elements) => elements.map(candidate);
