// The rows of an open list: its ARIA options if a person can see those, and else its lines of text.
import { handle } from 'engine/call.js';
import { attr, box, childrenOf, closest, elementsIn, is, parentOf, tidy } from 'engine/dom.js';
import { givenName } from 'engine/names.js';
import { hasArea, isDisabled, isRendered } from 'engine/states.js';
import { visibleText } from 'engine/texts.js';
import { ANNOUNCEMENT, LIST } from './popups.js';

const OPTION =
  '[role=option], [role=menuitem], [role=menuitemradio], [role=menuitemcheckbox], [role=treeitem]';
const NO_ROW = `${ANNOUNCEMENT}, input, textarea, select, style, script, [aria-hidden=true]`;

/** @type {(element: Element) => boolean} Options that only a screen reader gets are clipped to nothing. */
const isClipped = (element) =>
  getComputedStyle(element).overflow !== 'visible' &&
  Math.min(box(element).width, box(element).height) <= 1;

/**
 * @param {Element} scope
 * @param {(element: Element) => boolean} isRow
 * @param {Element[]} found
 */
function collect(scope, isRow, found = []) {
  if (getComputedStyle(scope).display === 'none' || isClipped(scope)) return found;
  if (isRow(scope) && isRendered(scope) && hasArea(scope)) found.push(scope);
  for (const child of childrenOf(scope)) {
    if (child instanceof Element) collect(child, isRow, found);
  }
  return found;
}

/**
 * @param {Element} popup
 * @returns {Element[]} The outermost element of each line of text.
 */
function linesIn(popup) {
  const written = collect(popup, (each) =>
    childrenOf(each).some((child) => child instanceof Text && child.data.trim() !== ''),
  );
  const lines = written
    .filter((each) => closest(each, (outer) => outer === popup || is(outer, NO_ROW)) === popup)
    .map((each) => {
      let line = each;
      for (
        let outer = parentOf(line);
        outer && line !== popup && outer !== popup;
        outer = parentOf(outer)
      ) {
        if (
          !getComputedStyle(line).display.startsWith('inline') &&
          (is(line, 'li, button, a') || box(outer).height > box(each).height * 1.9)
        )
          break;
        line = outer;
      }
      return line;
    });
  return [...new Set(lines)];
}

/** @param {Element[]} popups */
export function rowsIn(popups) {
  const options = popups.flatMap((popup) => collect(popup, (each) => is(each, OPTION)));
  return options.length > 0 ? options : popups.flatMap(linesIn);
}

/** @param {Element} row */
export const listOf = (row) =>
  closest(parentOf(row), (each) => is(each, `${LIST}, ul, ol`)) ?? parentOf(row);

/**
 * Its lines of text, without those of the list that is nested in it.
 * @param {Element} row
 */
function linesOf(row) {
  const nested = row.querySelector(`${LIST}, [role=group]`);
  const text = nested ? visibleText(row).replace(visibleText(nested), '') : visibleText(row);
  return text.split('\n').map(tidy).filter(Boolean);
}

/** @param {Element} row */
export const labelOf = (row) => linesOf(row).join(' ') || givenName(row);

/**
 * A row without a role has only its classes to tell its state by.
 * @param {Element} row
 * @param {RegExp} word
 */
const saysSo = (row, word) =>
  !is(row, OPTION) &&
  [row, parentOf(row)].some((each) => each && word.test(attr(each, 'class') ?? ''));

/** @param {Element} row */
export function isChosen(row) {
  const tick = row.querySelector('input[type=checkbox i], input[type=radio i]');
  if (tick && is(tick, ':checked')) return true;
  return (
    is(row, '[aria-checked=true], [aria-selected=true]:not([aria-checked])') ||
    saysSo(row, /(?<![a-z]|not-)selected(?![:\w])/i)
  );
}

/** @param {Element} row Whether a click would undo the choice of it. */
export const toggles = (row) =>
  closest(row, (each) => attr(each, 'aria-multiselectable') === 'true') !== null ||
  row.querySelector('input[type=checkbox i]') !== null;

/** @param {Element} row Whether it runs a command, which leaves no choice to be seen. */
export const isCommand = (row) =>
  is(row, '[role=menuitem], button:not([role]), a[href]:not([role])');

/**
 * As Java's `Option`.
 * @param {Element} row
 */
export function optionOf(row) {
  const lines = linesOf(row);
  const group = closest(parentOf(row), (each) => is(each, `[role=group], ${LIST}`));
  return {
    handle: handle(row),
    label: lines.join(' ') || givenName(row),
    alias: lines.length > 1 ? lines[0] : attr(row, 'aria-label'),
    value: attr(row, 'data-value') ?? attr(row, 'value'),
    group: group && !is(group, LIST) ? givenName(group) : '',
    disabled: isDisabled(row) || saysSo(row, /(?<![a-z]|not-)disabled(?![:\w])/i),
    chosen: isChosen(row),
  };
}

/**
 * What scrolls the rows, if they do not all fit.
 * @param {Element[]} rows
 * @param {Element[]} popups
 */
export function scrollerOf(rows, popups) {
  /** @type {(each: Element) => boolean} */
  const scrolls = (each) =>
    each.scrollHeight > each.clientHeight + 8 &&
    each.clientHeight > 20 &&
    /auto|scroll|hidden/.test(getComputedStyle(each).overflowY);
  const found =
    rows.length > 0 && closest(parentOf(rows[0]), (each) => scrolls(each) || popups.includes(each));
  return found && scrolls(found) ? found : undefined;
}

/** @param {Element} popup */
export const isLoading = (popup) =>
  [popup, ...elementsIn(popup)].some(
    (each) => is(each, '[aria-busy=true], [role=progressbar]') && isRendered(each),
  ) || /^(loading|searching)\b.{0,20}$/im.test(visibleText(popup).slice(0, 200));
