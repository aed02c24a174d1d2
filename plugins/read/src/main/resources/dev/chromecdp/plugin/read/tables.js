// The rows and cells that a table or a grid has drawn. Java lays them out.
import { handle } from 'engine/call.js';
import {
  allElements,
  attr,
  box,
  childrenOf,
  closest,
  contains,
  elementsIn,
  innerText,
  is,
  parentOf,
  shadowOf,
  tag,
  textContent,
  tidy,
} from 'engine/dom.js';
import { isBehindModal } from 'engine/layers.js';
import { givenName } from 'engine/names.js';
import { roleOf } from 'engine/roles.js';
import { checkedState, isRendered, isVisible } from 'engine/states.js';
import { visibleText } from 'engine/texts.js';
import { valueOf } from 'engine/values.js';
import { windowOf } from 'engine/virtual.js';

const CELL = /^(cell|gridcell|columnheader|rowheader)$/;
const FIELD =
  'input:not([type=button i], [type=submit i], [type=reset i]), select, textarea, progress, meter, [aria-checked], [aria-valuenow]';

/** @param {Element} element */
const isTable = (element) =>
  is(element, 'table, [role]') && /^(table|grid|treegrid)$/.test(roleOf(element));

/** @type {(element: Element, name: string) => number} */
const whole = (element, name) =>
  Math.min(Math.max(parseInt(attr(element, name) ?? '') || 0, 0), 1e9);

/** The tables that a person sees, with their names. Those of an open modal come first. */
export function tables() {
  const shown = allElements().filter((each) => isTable(each) && isRendered(each));
  return [...shown.filter((each) => !isBehindModal(each)), ...shown.filter(isBehindModal)].map(
    (each) => [handle(each), givenName(each)],
  );
}

/**
 * The outermost elements under one that have such a role and are drawn.
 * @param {Element} outer
 * @param {RegExp} roles
 * @param {Element[]} found
 */
function partsOf(outer, roles, found = []) {
  for (const child of childrenOf(outer)) {
    if (!(child instanceof Element)) continue;
    if (!roles.test(roleOf(child))) partsOf(child, roles, found);
    else if (isRendered(child)) found.push(child);
  }
  return found;
}

/** A row that is hidden from the tree and has no text is there to take up room. */
const rowsOf = (/** @type {Element} */ table) =>
  partsOf(table, /^row$/).filter(
    (row) => attr(row, 'aria-hidden') !== 'true' || tidy(textContent(row)),
  );

/**
 * What a person reads in a cell: its text, with the value of each field in its place.
 * @param {Element} element
 * @returns {string}
 */
function wording(element) {
  if (is(element, FIELD)) {
    if (!isVisible(element)) return '';
    const checked = checkedState(element);
    if (checked === undefined) return ` ${valueOf(element) ?? ''} `;
    return ` [${checked === 'mixed' ? '-' : checked ? 'x' : ' '}] ${visibleText(element)}`;
  }
  if (!isRendered(element)) return '';
  if (element instanceof HTMLInputElement) return ` ${element.value} `;
  const plain = !element.firstElementChild && !shadowOf(element) && tag(element) !== 'slot';
  if (plain) return innerText(element) || visibleText(element);
  return childrenOf(element)
    .map((child) => {
      if (!(child instanceof Element)) return child instanceof Text ? child.data : '';
      return tag(child) !== 'br' && /^(inline|contents|none)$/.test(getComputedStyle(child).display)
        ? wording(child)
        : ` ${wording(child)} `;
    })
    .join('');
}

/**
 * A cell that has only icons has their names.
 * @param {Element} cell
 */
function textOf(cell) {
  const text = tidy(wording(cell));
  if (text || !cell.firstElementChild) return text;
  const inner = elementsIn(cell);
  if (inner.some((each) => is(each, FIELD))) return '';
  return [...new Set(inner.filter(isRendered).map(givenName).filter(Boolean))].join(' ');
}

/**
 * @param {Element} cell
 * @param {() => number} rowsLeft In its row group, at whose end a span stops.
 */
function describe(cell, rowsLeft) {
  const text = textOf(cell);
  const header = roleOf(cell) === 'columnheader' || is(cell, 'thead > tr > *');
  const column = whole(cell, 'aria-colindex');
  const across = Math.min(whole(cell, 'colspan') || whole(cell, 'aria-colspan') || 1, 1000);
  const asked =
    attr(cell, 'rowspan') === '0'
      ? Infinity
      : whole(cell, 'rowspan') || whole(cell, 'aria-rowspan') || 1;
  const down = asked > 1 ? Math.min(asked, rowsLeft()) : 1;
  return header || column || across > 1 || down > 1 ? { text, header, column, across, down } : text;
}

/**
 * The rows as a person sees them. A grid may draw a row in parts, one for each group of pinned
 * columns, and may keep its rows in any order.
 * @param {Element[]} rows
 * @returns {Element[][]}
 */
function lines(rows) {
  const numbered = rows.every((row) => whole(row, 'aria-rowindex'));
  const boxes = new Map(rows.map((row) => [row, box(row)]));
  const at = (/** @type {Element} */ row) => /** @type {DOMRect} */ (boxes.get(row));
  const native = new Set(rows.map((row) => (tag(row) === 'tr' ? row.closest('table') : null)));
  if (
    (native.size === 1 && !native.has(null)) ||
    (!numbered && rows.some((row) => at(row).height === 0))
  )
    return rows.map((row) => [row]);
  // Headers stay put while the rest scrolls past them, and some grids number them apart.
  const heads = new Set(
    rows.filter((row) => partsOf(row, CELL).some((cell) => roleOf(cell) === 'columnheader')),
  );
  const place = (/** @type {Element} */ row) =>
    numbered ? whole(row, 'aria-rowindex') : Math.round(at(row).top);
  /** @type {Element[][]} */
  const found = [];
  for (const row of rows.toSorted(
    (a, b) =>
      Number(heads.has(b)) - Number(heads.has(a)) || place(a) - place(b) || at(a).left - at(b).left,
  )) {
    const last = found.at(-1)?.at(-1);
    const continues =
      last &&
      heads.has(last) === heads.has(row) &&
      place(last) === place(row) &&
      parentOf(last) !== parentOf(row);
    if (continues) found.at(-1)?.push(row);
    else found.push([row]);
  }
  return found;
}

/**
 * To keep its headers in view, a table may be two: one of headers alone, and one of rows right below.
 * @param {Element} table
 */
function halvesOf(table) {
  const headed = (/** @type {Element} */ each) =>
    each instanceof HTMLTableElement && Boolean(each.tHead?.rows.length);
  const headOnly = (/** @type {Element} */ each) =>
    each instanceof HTMLTableElement &&
    headed(each) &&
    each.rows.length === each.tHead?.rows.length;
  if (tag(table) !== 'table' || (headed(table) && !headOnly(table))) return [table];
  const all = allElements().filter((each) => tag(each) === 'table' && isRendered(each));
  const index = all.indexOf(table) - (headOnly(table) ? 0 : 1);
  const [head, body] = [all[index], all[index + 1]];
  return head &&
    body &&
    headOnly(head) &&
    !headed(body) &&
    Math.abs(box(head).width - box(body).width) < 24 &&
    box(body).top < box(head).bottom + 24
    ? [head, body]
    : [table];
}

/**
 * Which of its rows and columns are drawn, or '' if all are.
 * @param {Element} table
 * @param {Element[]} rows
 */
function partOf(table, rows) {
  const scroller = closest(
    rows.at(-1) ?? null,
    (each) =>
      /^(auto|scroll)$/.test(getComputedStyle(each).overflowY) &&
      each.scrollHeight > each.clientHeight,
  );
  const own =
    scroller &&
    (contains(table, scroller) || textContent(scroller).trim().length <= textContent(table).length);
  const ofRows =
    windowOf(table, 'grid', getComputedStyle(table)) ||
    (own ? windowOf(scroller, '', getComputedStyle(scroller)) : '');
  const total = whole(table, 'aria-colcount');
  const drawn =
    total &&
    new Set(
      rows
        .flatMap((row) => partsOf(row, CELL))
        .map((cell) => whole(cell, 'aria-colindex'))
        .filter(Boolean),
    ).size;
  return [ofRows, drawn > 0 && drawn < total && `${drawn} of ${total} columns`]
    .filter(Boolean)
    .join(' and ');
}

/**
 * Reads the table that an element is, holds or is in.
 * @param {Element} element
 */
export function read(element) {
  const table = isTable(element)
    ? element
    : (elementsIn(element).find((each) => isTable(each) && isRendered(each)) ??
      closest(element, isTable));
  if (!table) return null;
  const halves = halvesOf(table);
  const rows = halves.flatMap(rowsOf);
  const laid = lines(rows);
  /** @type {number[]} */
  const left = [];
  for (let i = laid.length - 1; i >= 0; i--)
    left[i] =
      laid[i + 1] && parentOf(laid[i + 1][0]) === parentOf(laid[i][0]) ? left[i + 1] + 1 : 1;
  return {
    rows: laid
      .map((parts, i) =>
        parts.flatMap((row) => partsOf(row, CELL)).map((cell) => describe(cell, () => left[i])),
      )
      .filter((cells) => cells.length > 0),
    partial: partOf(halves.at(-1) ?? table, rows),
  };
}
