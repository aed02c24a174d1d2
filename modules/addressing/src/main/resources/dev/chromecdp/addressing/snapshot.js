// Reads a document into the tree that `snap` shows: controls, text, and what groups them.
import { identify, isClickable } from './describe.js';
import {
  box,
  childrenOf,
  cut,
  focused,
  innerText,
  is,
  isUnmarked,
  styleOf,
  tag,
  tidy,
} from './dom.js';
import {
  addDetails,
  addressedItem,
  fillWith,
  holdsRef,
  optionsOf,
  withoutRepeats,
} from './items.js';
import { isFrontLayer, openModal } from './layers.js';
import { givenName } from './names.js';
import { rowOf } from './refs.js';
import { CONTROLS, isEditingHost, roleOf, words } from './roles.js';
import { isRendered } from './states.js';
import { windowOf } from './virtual.js';

/** @typedef {import('./items.js').Item} Item */

const UNREAD = words('script style noscript template head datalist desc title defs');
/** Tags whose children are not what they show. */
const OPAQUE = words('textarea iframe video audio svg');
/** Roles that are worth no line of their own. */
const WRAPPERS =
  words(`paragraph rowgroup separator blockquote caption code strong emphasis time term
  definition mark deletion insertion subscript superscript document scrollbar`).add('');
/** Roles that are worth one only if they have a name. */
const IF_NAMED = words(
  'group list form figure img region article toolbar tabpanel application note math',
);
/** Roles that a command may well be pointed at, although they are not controls. */
const ADDRESSED = words('gridcell dialog alertdialog canvas video audio');
const CELLS = words('cell gridcell columnheader rowheader');
/** Roles that have no name, state or value unless an attribute gives them one. */
const STRUCTURE = words('cell columnheader rowheader row listitem heading');
const LIVE = '[role=alert], [role=status], output, [aria-live=polite], [aria-live=assertive]';
const HIDDEN = '[aria-hidden=true], [inert], [hidden=until-found]';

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

  /** @param {boolean} addresses Whether links say where they lead. */
  constructor(addresses) {
    this.addresses = addresses;
  }

  /**
   * @param {Element} element
   * @param {Element} [modal] Set while we are behind it.
   */
  visit(element, modal) {
    const name = tag(element);
    if (UNREAD.has(name)) return;
    const style = styleOf(element);
    const { display } = style;
    if (display === 'none' && name !== 'area') return;
    const unmarked = isUnmarked(element);
    if (!unmarked && is(element, HIDDEN) && !holdsModal(element)) return;
    const live = unmarked ? name === 'output' : is(element, LIVE);
    if (modal && !live && !isFrontLayer(element, modal)) {
      for (const child of childrenOf(element))
        if (child instanceof Element) this.visit(child, modal);
      return;
    }
    if (live) this.alert(element);
    const inline = display === 'inline' || display === 'contents';
    const block = name === 'label' || !(inline || display.startsWith('inline'));
    if (block) this.flush();
    else if (!inline || name === 'br') this.text += ' ';
    if (block && !display.startsWith('table') && style.contentVisibility === 'hidden') return;
    const shown = style.visibility === 'visible';
    const subject = name === 'label' ? standsFor(element) : element;
    if (!shown || !this.item(subject, element, style, unmarked && subject === element))
      this.children(element, shown);
    if (block) this.flush();
    else if (!inline) this.text += ' ';
  }

  /**
   * @param {Element} element
   * @param {boolean} shown
   */
  children(element, shown) {
    const folded = element instanceof HTMLDetailsElement && !element.open;
    for (const child of childrenOf(element)) {
      if (child instanceof Text) {
        if (!shown || folded) continue;
        this.holder ??= element;
        this.text += child.data;
      } else if (child instanceof Element && (!folded || tag(child) === 'summary')) {
        this.visit(child);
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
   * @param {boolean} unmarked
   */
  item(element, body, style, unmarked) {
    const own = element instanceof HTMLIFrameElement ? 'iframe' : roleOf(element);
    const control = CONTROLS.has(own);
    const clickable = !control && own !== 'iframe' && isClickable(element, style, unmarked);
    const note = control || STRUCTURE.has(own) ? '' : windowOf(element, own, style);
    if (!clickable && !note && (WRAPPERS.has(own) || (IF_NAMED.has(own) && !givenName(element))))
      return false;

    this.flush();
    const { items, row, inRow } = this;
    const within = own === 'row' || own === 'listitem' ? element : row;
    const children = element instanceof HTMLSelectElement ? optionsOf(element) : [];
    this.items = children;
    this.row = within;
    this.inRow ||= own === 'row' || control;
    if (
      !(element instanceof HTMLSelectElement) &&
      !OPAQUE.has(tag(body)) &&
      (unmarked || !isEditingHost(element))
    )
      this.children(body, true);
    this.flush();
    this.items = items;
    this.row = row;
    this.inRow = inRow;

    // A listener on a container of controls is there for their sake.
    const addressed =
      control ||
      ADDRESSED.has(own) ||
      note ||
      (clickable && (style.cursor === 'pointer' || !children.some(holdsRef)));
    if (!addressed && WRAPPERS.has(own)) {
      for (const child of children) items.push(child);
      return true;
    }
    // React listens on the container of each portal, which is empty and has no size.
    const empty = clickable && !own && children.length === 0 && style.cursor !== 'pointer';
    if (empty && box(element).height === 0) return true;
    const bare = !addressed && unmarked && STRUCTURE.has(own);
    /** @type {Item} */
    const item = addressed
      ? addressedItem(element, own, within)
      : { r: own, n: (!bare && givenName(element)) || undefined };
    if (note) item.x = note;
    if (!bare) addDetails(item, element);
    if (this.addresses && element instanceof HTMLAnchorElement && element.href)
      item.u = element.href;
    fillWith(item, children);
    if (item.n || item.c || item.e || item.v || item.f || (inRow && CELLS.has(own)))
      this.add(item, body);
    return true;
  }
}

/**
 * Pages hide their root from assistive technology even when their dialog is inside it.
 * @param {Element} element
 */
const holdsModal = (element) => Node.prototype.contains.call(element, openModal() ?? null);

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

/**
 * @param {number} budget If the outline may be longer than this, items say if they are in the viewport.
 * @param {boolean} addresses
 * @param {Element} [within]
 */
export function snapshot(budget, addresses, within) {
  const reader = new Reader(addresses);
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
