// Many fields judge their text only as the focus leaves. This steps out of one and back in, where
// that can close nothing: not a list of suggestions, nor an editor that lasts while it has the focus.
import { watchAftermath } from './aftermath.js';
import { forget } from './call.js';
import { closest, contains, focused, is } from './dom.js';

const SUGGESTS =
  '[aria-autocomplete], [aria-controls], [aria-owns], [aria-expanded], [aria-haspopup], [list], [role=searchbox], [type=search i]';
const AROUND_SUGGESTIONS = '[role=combobox], [role=search], search';
const NUMERIC = '[type=number i], [inputmode=numeric i], [inputmode=decimal i]';

/** A field with suggestions of its own turns the browser's off, with one word or another. */
const OWN_SUGGESTIONS = /^(off|no|nope|none|false|new-password|chrome-off)$/i;

/** @type {WeakSet<Element>} Fields that have been seen without the focus, and so outlive it. */
const lasting = new WeakSet();

/**
 * Called before the field is given the focus.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export function mayBeLeft(field) {
  if (focused() !== field) lasting.add(field);
  const completion = field.getAttribute('autocomplete') ?? field.form?.autocomplete ?? '';
  return (
    lasting.has(field) &&
    !is(field, SUGGESTS) &&
    (is(field, NUMERIC) || !OWN_SUGGESTIONS.test(completion)) &&
    !closest(field, (each) => is(each, AROUND_SUGGESTIONS))
  );
}

/** One fill's stepping out. It happens at most once, and only while nothing speaks against it. */
export class Leaving {
  /** What came of it, as `stepOut` tells, once it has happened. */
  outcome = '';
  /** @type {ReturnType<typeof watchAround> | undefined} */
  #drawn;

  /**
   * @param {() => Element} field
   * @param {boolean} due
   * @param {boolean} judged Whether the page is known to listen for it.
   */
  constructor(field, due, judged) {
    this.field = field;
    this.due = due;
    this.judged = judged;
  }

  /** Called as the text arrives. */
  watch() {
    if (this.due) this.#drawn ??= watchAround(this.field());
  }

  /**
   * Whatever the page has drawn in answer to the text may be a list of suggestions.
   * @param {boolean} taken Whether the field holds the text.
   */
  review(taken) {
    this.due &&= taken && this.#drawn?.().length === 0;
    this.#endWatch();
  }

  stay() {
    this.due = false;
    this.#endWatch();
  }

  async leave() {
    if (!this.due || focused() !== this.field()) return;
    this.stay();
    this.outcome = await stepOut(/** @type {() => HTMLInputElement} */ (this.field));
    forget();
  }

  #endWatch() {
    this.#drawn?.();
    this.#drawn = undefined;
  }
}

/**
 * Gives a function that ends the watch, and lists what the page has changed apart from the field.
 * @param {Element} field
 */
function watchAround(field) {
  /** @type {MutationRecord[]} */
  const seen = [];
  const observer = new MutationObserver((records) => {
    seen.push(...records.slice(0, 100));
    if (seen.length >= 100) observer.disconnect();
  });
  const what = { subtree: true, childList: true, attributeFilter: ['class', 'style', 'hidden'] };
  for (const root of new Set([document, field.getRootNode()])) observer.observe(root, what);
  return () => {
    const records = [...seen, ...observer.takeRecords()];
    observer.disconnect();
    return records.filter(({ type, target }) =>
      type === 'attributes'
        ? !contains(/** @type {Element} */ (target), field)
        : !field.contains(target),
    );
  };
}

/**
 * Leaves the field and comes back. Tells whether the page kept the text, changed it, or moved it
 * out of the field, as a list of tags does.
 * @param {() => HTMLInputElement | HTMLTextAreaElement} field It may be drawn anew.
 */
async function stepOut(field) {
  const text = field().value;
  const changes = watchAround(field());
  const settled = watchAftermath();
  field().blur();
  // Frameworks answer a blur within a few microtasks. Any longer, and Chrome would draw a frame.
  for (let turn = 0; turn < 8; turn++) await Promise.resolve();
  const kept = await settled(() => field().value, false);
  const added = changes().flatMap((record) => [...record.addedNodes]);
  lasting.add(field());
  field().focus({ preventScroll: true });
  // Some fields empty themselves for whoever comes to type.
  if (kept && !field().value && focused() === field())
    document.execCommand('insertText', false, kept);
  if (field().value === text) return 'kept';
  const moved = !kept && added.some((node) => node.textContent?.replace('×', '').trim() === text);
  return moved ? 'moved' : 'changed';
}
