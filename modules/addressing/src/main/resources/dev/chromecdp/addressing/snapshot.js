// Reads a document into the tree that `snap` shows: controls, text, and what groups them.
import { handle } from './call.js';
import { LONGEST_NAME, identify, isClickable } from './describe.js';
import { box, childrenOf, cut, focused, innerText, is, tag, tidy } from './dom.js';
import { isFrontLayer, openModal } from './layers.js';
import { givenName } from './names.js';
import { refOf, rowOf } from './refs.js';
import { CONTROLS, NAMED_BY_CONTENT, isEditingHost, roleOf } from './roles.js';
import { complaintOf, isRendered, statesOf } from './states.js';
import { valueOf } from './values.js';
import { windowOf } from './virtual.js';

/**
 * @typedef {object} Item What Java's `Item` reads. The keys are short, as a large page has many.
 * @property {string} r role
 * @property {string} [n] name
 * @property {object} [e] ref
 * @property {string} [v] value
 * @property {string[]} [s] states
 * @property {string} [u] a link's address
 * @property {string} [x] a note
 * @property {number} [f] a frame's handle
 * @property {1} [w] it is in the viewport
 * @property {Item[]} [c] children
 */

const UNREAD = /^(script|style|noscript|template|head|datalist|desc|title|defs)$/;
/** Roles that are worth no line of their own. */
const WRAPPERS =
  /^(|paragraph|rowgroup|separator|blockquote|caption|code|strong|emphasis|time|term|definition|mark|deletion|insertion|subscript|superscript|document|scrollbar)$/;
/** Roles that are worth one only if they have a name. */
const IF_NAMED =
  /^(group|list|form|figure|img|region|article|toolbar|tabpanel|application|note|math)$/;
/** Roles that a command may well be pointed at, although they are not controls. */
const ADDRESSED = /^(gridcell|dialog|alertdialog|canvas|video|audio)$/;
const CELL = /^(cell|gridcell|columnheader|rowheader)$/;
const LIVE = '[role=alert], [role=status], output, [aria-live=polite], [aria-live=assertive]';

class Reader {
  /** @type {string[]} */
  alerts = [];
  /** @type {[Item, Element][]} What begins a line, for telling which are in the viewport. */
  placed = [];
  size = 0;
  /** @type {Item[]} */
  items = [];
  /** @type {Element | null} */
  row = null;
  /** Text that runs on until a block or an item ends it, and the element that it began in. */
  text = '';
  /** @type {Element | null} */
  holder = null;
  inRow = false;

  /**
   * @param {Element} element
   * @param {Element} [modal] Set while we are behind it.
   */
  visit(element, modal) {
    const name = tag(element);
    if (UNREAD.test(name)) return;
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === 'none' && name !== 'area') return;
    const marked = is(element, `[aria-hidden=true], [inert], [hidden=until-found], ${LIVE}`);
    const live = marked && is(element, LIVE);
    if (
      marked &&
      is(element, '[aria-hidden=true], [inert], [hidden=until-found]') &&
      !this.holdsModal(element)
    )
      return;
    if (modal && !live && !isFrontLayer(element, modal)) {
      for (const child of childrenOf(element))
        if (child instanceof Element) this.visit(child, modal);
      return;
    }
    if (live) this.alert(element);
    const block = name === 'label' || (!display.startsWith('inline') && display !== 'contents');
    if (block) this.flush();
    else if (display !== 'inline' || name === 'br') this.text += display === 'contents' ? '' : ' ';
    if (block && style.contentVisibility === 'hidden') return;
    const shown = style.visibility === 'visible';
    if (!shown || !this.item(name === 'label' ? standsFor(element) : element, element, style))
      this.children(element, shown);
    if (block) this.flush();
    else if (display !== 'inline' && display !== 'contents') this.text += ' ';
  }

  /**
   * Pages hide their root from assistive technology even when their dialog is inside it.
   * @param {Element} element
   */
  holdsModal(element) {
    const modal = openModal();
    return modal !== undefined && Node.prototype.contains.call(element, modal);
  }

  /**
   * @param {Element} element
   * @param {boolean} shown
   */
  children(element, shown) {
    const folded = element instanceof HTMLDetailsElement && !element.open;
    for (const child of childrenOf(element)) {
      if (child instanceof Element) {
        if (!folded || tag(child) === 'summary') this.visit(child);
      } else if (shown && !folded && child instanceof Text) {
        this.holder ??= element;
        this.text += child.data;
      }
    }
  }

  flush() {
    const text = this.text && tidy(this.text);
    if (text && this.holder) this.add({ r: 'text', n: text }, this.holder);
    this.text = '';
    this.holder = null;
  }

  /**
   * @param {Item} item
   * @param {Element} element
   */
  add(item, element) {
    this.items.push(item);
    this.size += 20 + (item.n?.length ?? 0) + (item.v?.length ?? 0);
    if (!this.inRow) this.placed.push([item, element]);
  }

  /** @param {Element} element */
  alert(element) {
    const text = isRendered(element) && cut(tidy(innerText(element)), 500);
    if (text && !this.alerts.some((known) => known.includes(text))) this.alerts.push(text);
  }

  /**
   * Reads an element as an item, unless it is a mere wrapper.
   * @param {Element} element
   * @param {Element} body Where it is drawn, which for a hidden checkbox is its label.
   * @param {CSSStyleDeclaration} style
   */
  item(element, body, style) {
    const own = element instanceof HTMLIFrameElement ? 'iframe' : roleOf(element);
    const control = CONTROLS.has(own);
    const clickable = !control && own !== 'iframe' && isClickable(element, style);
    const note = control ? '' : windowOf(element, own, style);
    if (!clickable && !note && (WRAPPERS.test(own) || (IF_NAMED.test(own) && !givenName(element))))
      return false;

    this.flush();
    const { items, row, inRow } = this;
    /** @type {Item[]} */
    const children = (this.items = []);
    if (own === 'row' || own === 'listitem') this.row = element;
    this.inRow ||= own === 'row' || control;
    if (element instanceof HTMLSelectElement) children.push(...optionsOf(element));
    else if (!is(body, 'textarea, iframe, video, audio, svg') && !isEditingHost(element))
      this.children(body, true);
    this.flush();
    const within = this.row;
    this.items = items;
    this.row = row;
    this.inRow = inRow;

    // A listener on a container of controls is there for their sake.
    const addressed =
      control ||
      ADDRESSED.test(own) ||
      note ||
      (clickable && (style.cursor === 'pointer' || !children.some(holdsRef)));
    if (!addressed && WRAPPERS.test(own)) {
      for (const child of children) items.push(child);
      return true;
    }
    const item = addressed
      ? addressedItem(element, own, within)
      : { r: own, n: givenName(element) };
    this.finish(item, element, children, note);
    if (item.n || item.c || item.e || item.v || item.f || (inRow && CELL.test(own)))
      this.add(item, body);
    return true;
  }

  /**
   * @param {Item} item
   * @param {Element} element
   * @param {Item[]} children
   * @param {string} note
   */
  finish(item, element, children, note) {
    const states = statesOf(element);
    const plain = children.length === 1 && children[0].r === 'text' ? children[0].n : undefined;
    let rest = children;
    if (item.r === 'combobox' && plain && !valueOf(element)) [item.v, rest] = [plain, []];
    else if (!item.n && plain && !item.e) [item.n, rest] = [plain, []];
    else if (item.r === 'heading' && !item.n && children.every((child) => !holdsRef(child)))
      [item.n, rest] = [children.map((child) => child.n).join(' '), []];
    if (!CELL.test(item.r) && item.r !== 'row' && item.r !== 'listitem')
      item.v ||= valueOf(element) || undefined;
    rest = withoutRepeats(rest, item);
    if (rest.length > 0) item.c = rest;
    if (states.length > 0) item.s = states;
    item.n ||= undefined;
    item.x = (states.includes('invalid') ? complaintOf(element) : note) || undefined;
    if (element instanceof HTMLAnchorElement && element.href) item.u = element.href;
    if (item.r === 'iframe') item.f = handle(element);
  }
}

/** @type {(item: Item) => boolean} */
const holdsRef = (item) =>
  item.e !== undefined || item.f !== undefined || (item.c?.some(holdsRef) ?? false);

/**
 * @param {Element} element
 * @param {string} own
 * @param {Element | null} row
 * @returns {Item}
 */
function addressedItem(element, own, row) {
  const { role, name } = identify(element, own);
  const wordy = role === 'text' || role === 'paragraph' || role === 'listitem';
  return {
    r: role === 'text' ? 'group' : role,
    n: wordy ? givenName(element) : name,
    e: refOf(element, role, name, row),
  };
}

/**
 * The control that a label is the only visible sign of, or else the label itself.
 * @param {Element} label
 */
function standsFor(label) {
  const control = label instanceof HTMLLabelElement && label.control;
  return control &&
    is(control, '[type=checkbox i], [type=radio i], [type=file i]') &&
    !isRendered(control)
    ? control
    : label;
}

/** @type {(list: HTMLSelectElement) => Item[]} */
const optionsOf = (list) =>
  [...list.options]
    .filter((option) => !option.hidden && tidy(option.label))
    .map((option) => ({
      r: 'option',
      n: cut(tidy(option.label), LONGEST_NAME),
      s: option.disabled ? ['disabled'] : undefined,
    }));

/**
 * Drops text that the name of its parent, or of a control beside it, says already.
 * @param {Item[]} items
 * @param {Item} [parent]
 */
function withoutRepeats(items, parent) {
  /** @type {(text?: string) => string | undefined} */
  const bare = (text) => text?.replace(/^[*\s]+|[*:\s]+$/g, '');
  const whole =
    parent && (NAMED_BY_CONTENT.has(parent.r) || parent.r === 'clickable') ? parent.n : undefined;
  return items.filter((item, i) => {
    if (item.e || item.c || item.f || !item.n || item.r === 'option') return true;
    if (whole?.includes(item.n)) return false;
    if (item.r !== 'text') return true;
    const text = bare(item.n);
    return (
      bare(parent?.n) !== text &&
      ![items[i - 1], items[i + 1]].some(
        (near) => near?.e && isLabelled(near) && bare(near.n) === text,
      )
    );
  });
}

/** @type {(item: Item) => boolean} */
const isLabelled = (item) => item.r !== 'button' && item.r !== 'link' && item.r !== 'clickable';

/**
 * @param {number} budget If the outline may be longer than this, items say if they are in the viewport.
 * @param {Element} [within]
 */
export function snapshot(budget, within) {
  const reader = new Reader();
  const modal = within ? undefined : openModal();
  const root = within ?? document.documentElement;
  reader.row = root && rowOf(root);
  if (root) reader.visit(root, modal);
  reader.flush();
  if (budget > 0 && reader.size > budget / 2) {
    for (const [item, element] of reader.placed) {
      const { top, bottom, left, right } = box(element);
      if (bottom > 0 && top < innerHeight && right > 0 && left < innerWidth) item.w = 1;
    }
  }
  const focus = focused();
  return {
    items: withoutRepeats(reader.items),
    alerts: reader.alerts,
    focused:
      focus && focus !== document.body && document.hasFocus() && !is(focus, 'iframe, frame')
        ? identify(focus)
        : undefined,
    modal: modal !== undefined,
  };
}
