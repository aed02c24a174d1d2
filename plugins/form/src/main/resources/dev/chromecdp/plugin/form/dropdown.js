// The page's side of choosing in a dropdown that the page draws. One choice is under way at a time.
import { track, watchAftermath } from 'engine/aftermath.js';
import { forget, handle } from 'engine/call.js';
import { attr, box, closest, contains, elementsIn, focused, is, parentOf } from 'engine/dom.js';
import { focusAndGuard, obstacleTo } from 'engine/focus.js';
import { nextFrame, pause } from 'engine/motion.js';
import { isVisible } from 'engine/states.js';
import { frameOf, textsIn, typedIn } from './face.js';
import { inSight, LIST, popupsOf, watchArrivals } from './popups.js';
import {
  isChosen,
  isCommand,
  isLoading,
  labelOf,
  listOf,
  optionOf,
  rowsIn,
  scrollerOf,
  toggles,
} from './rows.js';

const SEARCH = 'input:not([type]), input[type=text i], input[type=search i], textarea';
/** A level that was open already does not change, so only time tells it from one that is late. */
const LEVEL_OPENS_MS = 300;
const SCAN_BATCH_MS = 300;

/**
 * @typedef {object} Choosing
 * @property {() => Element} field
 * @property {() => Element} frame
 * @property {ReturnType<typeof watchArrivals>} arrivals
 * @property {ReturnType<typeof watchAftermath>} settled
 * @property {{row: Element, label: string, since: number, before: Map<Element, string>}} [parent] The row whose level is being read.
 */

/** @type {Choosing} */
let current;

/** @param {Element} control */
export function begin(control) {
  const stop = obstacleTo(control);
  if (stop) return stop;
  const [find, frame] = [track(control), frameOf(control)];
  const field = () => find() ?? control;
  end();
  current = {
    field,
    frame: () => (frame.isConnected ? frame : frameOf(field())),
    arrivals: watchArrivals(),
    settled: watchAftermath(),
  };
  const standing = is(control, LIST) && attr(control, 'aria-expanded') === null;
  const expanded = standing || attr(control, 'aria-expanded') === 'true';
  return {
    standing,
    open: expanded && popups().length > 0,
    button: is(control, 'button:not([role]), [role=button], [role^=menu]'),
    face: face(),
    handle: handle(surfaceOf(control, frame)),
  };
}

export const end = () => current?.arrivals.stop();

/**
 * What to click: a field may be a mere speck that holds the focus.
 * @type {(field: Element, frame: Element) => Element}
 */
const surfaceOf = (field, frame) =>
  closest(field, (each) => each === frame || Math.min(box(each).width, box(each).height) > 8) ??
  field;

function popups() {
  const find = (/** @type {boolean} */ anywhere) =>
    popupsOf(current.field(), current.frame(), current.arrivals.find(anywhere));
  const found = find(false);
  return found.length > 0 ? found : find(true);
}

/** @param {Element[]} open */
function level(open) {
  const rows = rowsIn(open);
  const { parent } = current;
  if (!parent) {
    const columns =
      rows.length > 0 &&
      is(rows[0], '[role^=menuitem]') &&
      rows.some((row) => is(row, '[aria-expanded=true]'));
    return columns ? rows.filter((row) => listOf(row) === listOf(rows[0])) : rows;
  }
  const fresh = rows.filter((row) => parent.before.get(row) !== labelOf(row));
  const place = rows.indexOf(parent.row);
  if (place < 0 || labelOf(parent.row) !== parent.label) return fresh.length > 0 ? rows : [];
  if (fresh.length === 0 && performance.now() - parent.since < LEVEL_OPENS_MS) return [];
  const depth = Number(attr(parent.row, 'aria-level') ?? Infinity);
  const later = rows.slice(place + 1);
  const end = later.findIndex((row) => Number(attr(row, 'aria-level')) <= depth);
  const nested =
    depth < Infinity
      ? later.slice(0, end < 0 ? undefined : end)
      : later.filter((row) => contains(parent.row, row));
  const next = fresh[0] ?? later.find((row) => listOf(row) !== listOf(parent.row));
  if (nested.length > 0 || !next) return nested;
  return listOf(next) === listOf(parent.row)
    ? fresh
    : rows.filter((row) => listOf(row) === listOf(next));
}

/** @param {Element[]} open */
function searchBox(open) {
  const focus = focused();
  const near = [...open, current.field()].flatMap((each) => [each, ...elementsIn(each)]);
  if (focus && contains(current.frame(), focus)) near.unshift(focus);
  return near.find(
    (each) =>
      is(each, SEARCH) &&
      is(each, ':read-write') &&
      isVisible(each) &&
      attr(each, 'inputmode') !== 'none',
  );
}

/** As Java's `View`. */
export function look() {
  const open = popups();
  const rows = level(open);
  const search = searchBox(open);
  const scroller = scrollerOf(rows, open);
  const drawn = scroller ? box(rows.at(-1) ?? scroller).bottom - box(rows[0]).top : 0;
  return {
    open: open.length > 0,
    loading: open.some(isLoading) || is(current.field(), '[aria-busy=true]'),
    options: rows.map(optionOf),
    search: search && handle(search),
    scrolls: scroller !== undefined,
    partial: scroller !== undefined && drawn < scroller.scrollHeight * 0.8 - 40,
  };
}

/**
 * Scrolls through the list for a while, and gives the rows that it passed. It stops at `sought`.
 * @param {number} from
 * @param {string | null} sought
 */
export async function scan(from, sought) {
  const open = popups();
  const scroller = scrollerOf(level(open), open);
  const options = [];
  const end = performance.now() + SCAN_BATCH_MS;
  for (let top = from; scroller;) {
    const rows = await scrolled(scroller, top, open);
    const origin = box(scroller).top - scroller.scrollTop;
    const seen = rows.map((row) => ({
      ...optionOf(row),
      offset: Math.round(box(row).top - origin),
    }));
    options.push(...seen);
    if (
      seen.some(({ label }) => label === sought) ||
      top + scroller.clientHeight >= scroller.scrollHeight
    )
      break;
    top = Math.max(top + scroller.clientHeight / 2, seen.at(-1)?.offset ?? 0);
    if (performance.now() > end) return { options, next: top };
  }
  return { options };
}

/**
 * @param {Element} scroller
 * @param {number} top
 * @param {Element[]} open
 */
async function scrolled(scroller, top, open) {
  scroller.scrollTo({ top, behavior: 'instant' });
  // The browser tells of a scroll with the next frame, and a long list has hundreds of pages.
  scroller.dispatchEvent(new Event('scroll'));
  for (let tries = 0; ; tries++) {
    await (tries === 0 ? pause(0) : nextFrame());
    forget();
    const rows = level(open);
    const view = box(scroller);
    const fills =
      rows.length > 0 &&
      box(rows[0]).top < view.top + 60 &&
      box(rows.at(-1) ?? scroller).bottom > view.bottom - 60;
    if (fills || tries === 8) return rows;
  }
}

/** @param {number} offset */
export async function reveal(offset) {
  const open = popups();
  const scroller = scrollerOf(level(open), open);
  if (scroller) await scrolled(scroller, offset - scroller.clientHeight / 2, open);
}

/**
 * What a row is now that the pointer is on it: a list may reuse it for another option.
 * @param {Element} row
 */
export function examine(row) {
  current.settled = watchAftermath();
  return {
    label: labelOf(row),
    toggles: toggles(row),
    command: isCommand(row),
    expanded: is(row, '[aria-expanded=true]'),
  };
}

/** @param {Element} row The next level is that of this row, which is about to be opened. */
export function descend(row) {
  current.parent = {
    row,
    label: labelOf(row),
    since: performance.now(),
    before: new Map(rowsIn(popups()).map((each) => [each, labelOf(each)])),
  };
}

/** As Java's `Face`. */
export function face() {
  const arrivals = current.arrivals.find();
  const [field, frame] = [current.field(), current.frame()];
  const open = popupsOf(field, frame, arrivals).filter(
    (each) => !contains(each, field) || each === field,
  );
  const rows = rowsIn(open);
  // A chosen value may be put beside the field, as a chip.
  const region = parentOf(parentOf(frame) ?? frame) ?? frame;
  const beside = arrivals.filter(
    (each) =>
      contains(region, each) &&
      !contains(frame, each) &&
      !open.some((popup) => contains(popup, each)),
  );
  const fading = open.some((popup) =>
    closest(popup, (each) =>
      each.getAnimations().some((animation) => animation.playState === 'running'),
    ),
  );
  return {
    texts: [frame, ...beside].flatMap((each) => textsIn(each, open)),
    typed: typedIn(frame),
    marked: rows.filter(isChosen).map(labelOf),
    open:
      rows.length > 0 && attr(field, 'aria-expanded') !== 'false'
        ? open.some(inSight)
        : attr(field, 'aria-expanded') === 'true',
    rows: rows.length,
    fading,
    gone: !field.isConnected || !isVisible(field),
    modal: closest(field, (each) => is(each, 'dialog, [role$=dialog]')) !== null,
  };
}

/** The face once the page has done what it put off, which may be to take the choice back. */
export const lastingFace = () => current.settled(face, false);

/** As `lastingFace`, once the focus has left: until then a text box may hold a label that was not taken. */
export async function faceOnLeaving() {
  const focus = focused();
  if (!(focus instanceof HTMLInputElement) || focus.readOnly) return lastingFace();
  blur();
  await nextFrame();
  const left = await lastingFace();
  if (focused() === document.body) focus.focus();
  await nextFrame();
  return left;
}

/** Guards the next key, which goes to the list if that has the focus, and else to the field. */
export function guardKey() {
  const focus = focused();
  const target =
    focus && [current.frame(), ...popups()].some((each) => contains(each, focus))
      ? focus
      : current.field();
  return focusAndGuard(target, false) ?? { handle: handle(target) };
}

export function blur() {
  const focus = focused();
  if (
    focus instanceof HTMLElement &&
    [current.frame(), ...popups()].some((each) => contains(each, focus))
  )
    focus.blur();
}
