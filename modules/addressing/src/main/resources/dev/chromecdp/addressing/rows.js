// Finds elements by the row and the column that they are in.
import { allElements, box, closest, elementsIn, is, select, tidy } from './dom.js';
import { matcher } from './matching.js';
import { nameOf } from './names.js';
import { rowOf } from './refs.js';
import { isField, roleOf } from './roles.js';
import { isVisible } from './states.js';
import { visibleText } from './texts.js';
import { valueOf } from './values.js';

/**
 * The first list that has anything in it.
 * @template T
 * @param {T[][]} tiers
 */
export const firstFilled = (...tiers) => tiers.find((tier) => tier.length > 0) ?? [];

/**
 * Keeps those whose own row has the text. A row with a cell of just that text beats one that has it
 * as whole words, which beats one that has it within a word: "INV-1" does not also mean "INV-10".
 * @param {Element[]} elements
 * @param {string} [text]
 */
export function inRow(elements, text) {
  if (text === undefined) return elements;
  const part = tidy(text).toLowerCase();
  const words = new RegExp(
    `(?<![\\p{L}\\p{N}])${part.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')}(?![\\p{L}\\p{N}])`,
    'u',
  );
  /** @type {Map<Element, string>} */
  const texts = new Map();
  const rows = elements
    .map((element) => {
      const row = closest(element, (each) => is(each, 'tr, [role=row]')) ?? rowOf(element);
      if (row && !texts.has(row))
        texts.set(
          row,
          [visibleText(row), ...[...select(row, 'input, select')].map(valueOf)]
            .join('\t')
            .toLowerCase(),
        );
      return { element, said: (row && texts.get(row)) ?? '' };
    })
    .filter(({ said }) => tidy(said).includes(part));
  return firstFilled(
    rows.filter(({ said }) => said.split(/[\t\n]/).some((cell) => tidy(cell) === part)),
    rows.filter(({ said }) => words.test(tidy(said))),
    rows,
  ).map(({ element }) => element);
}

/** @param {Element} element */
const gridOf = (element) =>
  closest(element, (each) => /^(table|grid|treegrid)$/.test(roleOf(each)));

/**
 * The fields in the column under a header, or its cells if it has none. Columns are told by where
 * they are drawn, which holds across spans and for grids whose header is a table of its own.
 * @param {import('./matching.js').Wanted} wanted
 * @param {boolean} loosely Whether a header that only contains the text will do, if none equals it.
 */
export function inColumn(wanted, loosely) {
  const parts = allElements().filter((element) =>
    is(element, 'td, th, [role*=cell], [role$=header]'),
  );
  const headers = parts.filter(
    (part) =>
      roleOf(part) === 'columnheader' || is(part, 'table:not(:has(th)) tr:first-child > td'),
  );
  /** @type {(asked: typeof wanted) => Element[]} */
  const titled = (asked) => {
    const test = matcher(asked);
    return headers.filter(
      (header) =>
        isVisible(header) &&
        (test(nameOf(header, 'columnheader')) || test(tidy(visibleText(header)))),
    );
  };
  const isHeader = new Set(headers);
  const headed = new Set(headers.filter((header) => roleOf(header) === 'columnheader').map(gridOf));
  const cells = parts.filter((part) => !isHeader.has(part));
  return firstFilled(
    titled(wanted),
    loosely ? titled({ ...wanted, match: 'contains' }) : [],
  ).flatMap((header) => {
    const { left, right, top } = box(header);
    const grid = gridOf(header);
    const under = cells.filter((cell) => {
      const place = box(cell);
      const middle = place.left + place.width / 2;
      return (
        place.width > 0 &&
        middle >= left &&
        middle < right &&
        (place.top > top || gridOf(cell) === grid)
      );
    });
    const column = firstFilled(
      under.filter((cell) => gridOf(cell) === grid),
      under.filter((cell) => !headed.has(gridOf(cell))),
    );
    return column.flatMap((cell) =>
      firstFilled(
        elementsIn(cell).filter((each) => isField(each) && isVisible(each)),
        [cell],
      ),
    );
  });
}
