// Each way of naming an element, as a search under a scope.
import { isFlat } from './call.js';
import { isClickable } from './describe.js';
import {
  allElements,
  allRoots,
  attr,
  closest,
  elementsIn,
  is,
  rootOf,
  select,
  textContent,
  tidy,
} from './dom.js';
import { byLabel } from './labelled.js';
import { matcher } from './matching.js';
import { nameOf } from './names.js';
import { CONTROLS, isControl, mayBeControl, possibleControls, roleOf } from './roles.js';
import { inColumn, inRow } from './rows.js';
import { squeeze, withText } from './texts.js';

/** @typedef {import('./matching.js').Wanted} Wanted */

/**
 * @typedef {object} Strategy An element must meet every part that is given.
 * @property {string} [css]
 * @property {string} [id]
 * @property {string} [xpath]
 * @property {string} [search]
 * @property {Wanted} [cell] A column's header.
 * @property {string} [cellRow]
 * @property {boolean} [loosely]
 * @property {string} [role]
 * @property {Wanted} [name]
 * @property {Wanted} [text]
 * @property {Wanted} [label]
 * @property {Wanted} [placeholder]
 * @property {Wanted} [alt]
 * @property {Wanted} [title]
 * @property {Wanted} [testid]
 */

/** @typedef {Document | Element} Scope */

const ATTRIBUTES = /** @type {const} */ ({
  placeholder: ['placeholder', 'aria-placeholder'],
  alt: ['alt'],
  title: ['title'],
  testid: ['data-testid', 'data-test-id', 'data-test'],
});

/** @type {(scope: Scope) => Element[]} */
const under = (scope) => (scope instanceof Element ? elementsIn(scope) : allElements());

/**
 * @param {Scope} scope
 * @param {Strategy} strategy
 * @param {boolean} pierce Whether CSS reaches into shadow roots.
 * @param {(element: Element) => boolean} [worthNaming] Spares the naming of elements that cannot win.
 */
export function search(scope, strategy, pierce, worthNaming = () => true) {
  const { css, id, xpath, role, name, text, label, cell } = strategy;
  /** @type {Element[] | undefined} */
  let found;
  /** @type {(elements: Element[]) => void} */
  const narrow = (elements) => {
    const allowed = found && new Set(found);
    found = allowed ? elements.filter((element) => allowed.has(element)) : elements;
  };
  /** @type {(test: (element: Element) => boolean) => void} */
  const keep = (test) => {
    found = (found ?? under(scope)).filter(test);
  };
  if (css !== undefined) narrow(byCss(scope, css, pierce));
  if (id !== undefined) narrow(byCss(scope, `#${CSS.escape(id)}`, pierce));
  if (xpath !== undefined) narrow(byXpath(scope, xpath, pierce));
  if (strategy.search !== undefined) narrow(byAnything(scope, strategy.search));
  if (cell) narrow(inRow(inColumn(cell, strategy.loosely ?? false), strategy.cellRow));
  if (text) narrow(byText(scope, text, role));
  for (const [key, names] of Object.entries(ATTRIBUTES)) {
    const wanted = strategy[/** @type {keyof typeof ATTRIBUTES} */ (key)];
    const test = wanted && matcher(wanted);
    if (test)
      keep((element) =>
        names.some((each) => attr(element, each) !== null && test(tidy(attr(element, each) ?? ''))),
      );
  }
  if (!found && isFlat() && (role ? CONTROLS.has(role) : worthNaming === isControl))
    narrow([...select(scope, possibleControls(role))]);
  if (role) keep((element) => hasRole(element, role));
  if (name) keep(namedAs(name, worthNaming));
  if (label)
    narrow(
      byLabel(
        scope instanceof Element ? scope : scope.documentElement,
        found ?? under(scope),
        label,
      ),
    );
  return found ?? under(scope);
}

/**
 * @param {Element} element
 * @param {string} wanted
 */
function hasRole(element, wanted) {
  if (CONTROLS.has(wanted) && !mayBeControl(element)) return false;
  const role = roleOf(element);
  if (role || (wanted !== 'clickable' && wanted !== 'text')) return role === wanted;
  return isClickable(element) === (wanted === 'clickable');
}

/**
 * @param {Wanted} wanted
 * @param {(element: Element) => boolean} worthNaming
 * @returns {(element: Element) => boolean}
 */
function namedAs(wanted, worthNaming) {
  const test = matcher(wanted);
  const lower = tidy(wanted.value).toLowerCase();
  return (element) => {
    if (!worthNaming(element)) return false;
    const role = roleOf(element);
    const name = nameOf(element, role || (isClickable(element) ? 'clickable' : ''));
    if (name === '' || test(name)) return name !== '';
    // CSS may have changed the case of the name, and the user may have it from the source.
    return name.toLowerCase() === lower && test(tidy(textContent(element)));
  };
}

/**
 * @param {Scope} scope
 * @param {string} css
 * @param {boolean} pierce
 */
function byCss(scope, css, pierce) {
  const plain = [...select(scope, css)];
  if (!pierce || allRoots().length === 1) return plain;
  const matched = new Set(plain);
  return under(scope).filter(
    (element) => matched.has(element) || (rootOf(element) !== rootOf(scope) && is(element, css)),
  );
}

/**
 * @param {Scope} scope
 * @param {string} xpath
 * @param {boolean} pierce
 */
function byXpath(scope, xpath, pierce) {
  // XPath cannot start at a shadow root, but from one of its children `//` stays within it.
  const starts =
    pierce && scope === document
      ? allRoots().flatMap((root) =>
          root instanceof ShadowRoot ? (root.firstElementChild ?? []) : scope,
        )
      : [scope];
  const found = starts.flatMap((start) => {
    const nodes = document.evaluate(xpath, start, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
    return Array.from({ length: nodes.snapshotLength }, (_, i) => nodes.snapshotItem(i));
  });
  return [
    ...new Set(
      found.flatMap((node) =>
        node instanceof Element
          ? node
          : ((node instanceof Attr ? node.ownerElement : node?.parentElement) ?? []),
      ),
    ),
  ];
}

/**
 * With a role, the text may be further in than the element that has the role.
 * @param {Scope} scope
 * @param {Wanted} wanted
 * @param {string} [role]
 */
export function byText(scope, wanted, role) {
  const root = scope instanceof Element ? scope : scope.documentElement;
  const letters = wanted.match === 'regex' ? '' : squeeze(wanted.value).replace(/…$/, '');
  const found = root ? withText(root, matcher(wanted), letters) : [];
  return role
    ? [
        ...new Set(
          found.flatMap((element) => closest(element, (each) => hasRole(each, role)) ?? []),
        ),
      ]
    : found;
}

/**
 * As the search of DevTools: XPath or CSS if the query is one that finds something, and else text.
 * @param {Scope} scope
 * @param {string} query
 */
function byAnything(scope, query) {
  const found = /^\(*\.?\//.test(query)
    ? byXpath(scope, query, true)
    : CSS.supports(`selector(:not(${query}))`)
      ? byCss(scope, query, true)
      : [];
  return found.length > 0 ? found : byText(scope, { match: 'contains', value: query });
}
