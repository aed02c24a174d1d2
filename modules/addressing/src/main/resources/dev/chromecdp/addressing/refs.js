// A ref stands for an element with its role, name and row. If one of those changes, so does the ref.
import { claimNumber, perCall } from './call.js';
import { childrenOf, closest, cut, is, tidy } from './dom.js';

/** As JSON it is `e` and its number, which it has by the time that a result is sent. */
class Ref {
  number = 0;

  /** @param {string} signature */
  constructor(signature) {
    this.signature = signature;
  }

  toJSON() {
    return `e${this.number}`;
  }
}

/** @type {WeakMap<Element, Ref>} */
let latest = new WeakMap();
/** @type {Map<number, {element: WeakRef<Element>, signature: string}>} */
const issued = new Map();
let sweepAt = 10_000;

const ROW = 'tr, li, [role=row], [role=listitem]';

/** @type {(element: Element) => Element | null} */
export const rowOf = (element) => closest(element, (each) => is(each, ROW));

/** @type {() => Map<Element, string>} */
const leads = perCall(() => new Map());

/**
 * The first words of a row, which tell it from its neighbours. A mere row number does not, so the
 * text runs on until it has a letter.
 * @param {Element | null} row
 */
export function leadOf(row) {
  if (!row) return '';
  let lead = leads().get(row);
  if (lead === undefined) {
    lead = cut(leadingText(row, ''), 80);
    leads().set(row, lead);
  }
  return lead;
}

/**
 * @param {Element} element
 * @param {string} before
 */
function leadingText(element, before) {
  let text = before;
  for (const child of childrenOf(element)) {
    if (child instanceof Text) text = tidy(`${text} ${child.data}`.trimStart());
    else if (
      child instanceof Element &&
      !is(
        child,
        'button, select, textarea, script, style, svg, [contenteditable], [hidden], [role=button]',
      )
    )
      text = leadingText(child, text);
    if (/\p{L}/u.test(text) || text.length > 80) break;
  }
  return text;
}

/** @type {(role: string, name: string, row: Element | null) => string} */
export const signatureOf = (role, name, row) => `${role}\n${name}\n${leadOf(row)}`;

/**
 * @param {Element} element
 * @param {string} role
 * @param {string} name
 * @param {Element | null} row
 */
export function refOf(element, role, name, row = rowOf(element)) {
  const signature = signatureOf(role, name, row);
  const known = latest.get(element);
  if (known?.signature === signature && (known.number > 0 || minted().has(known))) return known;
  const ref = new Ref(signature);
  latest.set(element, ref);
  minted().add(ref);
  claimNumber((number) => {
    ref.number = number;
    issued.set(number, { element: new WeakRef(element), signature });
    if (issued.size > sweepAt) sweep();
  });
  return ref;
}

/** @type {() => Set<Ref>} Those that will have their number along with this call's result. */
const minted = perCall(() => new Set());

/** Makes every ref so far stale. */
export function forget() {
  latest = new WeakMap();
  issued.clear();
}

function sweep() {
  for (const [number, { element }] of issued) if (!element.deref()) issued.delete(number);
  sweepAt = Math.max(sweepAt, issued.size * 2);
}

/**
 * What a ref stood for when this document issued it, if it did.
 * @param {number} number
 */
export function lookUp(number) {
  const entry = issued.get(number);
  return entry && { element: entry.element.deref(), signature: entry.signature };
}
