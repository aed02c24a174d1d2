// Finds fields by their label, whether or not the page has tied the two together.
import { attr, childrenOf, contains, is, parentOf, tidy } from './dom.js';
import { labelsOf } from './labels.js';
import { matcher } from './matching.js';
import { givenName } from './names.js';
import { isControl, isField } from './roles.js';
import { isVisible } from './states.js';
import { squeeze, visibleText, withText } from './texts.js';

/** How many elements may lie between a label and the group that it shares with its field. */
const FURTHEST = 4;
const LONGEST_LABEL = 200;

/** @type {(text: string) => string} */
const bare = (text) => text.replace(/^[*\s]+|[*:\s]+$/g, '').toLowerCase();

/**
 * The fields and the runs of text under an element, in reading order.
 * @param {Element} element
 * @returns {Element[]} for text, the element that holds it
 */
function readingOrder(element) {
  if (isField(element)) return [element];
  if (is(element, 'script, style, button, a[href]')) return [];
  return childrenOf(element).flatMap((child) => {
    if (child instanceof Element) return readingOrder(child);
    return child instanceof Text && bare(child.data).trim() && isVisible(element) ? [element] : [];
  });
}

/**
 * The field that a text stands beside: the one after it, or the checkbox before it.
 * @param {Element} label
 */
function fieldBeside(label) {
  /** @type {Element | null} */
  let group = label;
  for (let depth = 0; group && depth <= FURTHEST; group = parentOf(group), depth++) {
    const order = readingOrder(group);
    const own = (/** @type {Element} */ each) => contains(label, each) && !isField(each);
    const before = order[order.findIndex(own) - 1];
    const following = order.slice(order.findIndex(own)).filter((each) => !own(each));
    const after = following.find((each) => !isField(each) || isVisible(each)) ?? following[0];
    if (
      before &&
      is(before, '[type=checkbox i], [type=radio i]') &&
      !(after && isField(after) && !isField(order[0]))
    )
      return before;
    if (after && isField(after)) return after;
    const fields = following.filter(isField);
    // Some help text may come between, if the group is the label's and the field's alone.
    if (fields.length > 0) return fields.length === 1 && own(order[0]) ? fields[0] : undefined;
  }
  return undefined;
}

/**
 * A label that is the text beats one that contains it; then one that is tied to its field beats one
 * that stands beside it, and a field beats a button. What is hidden counts only if nothing else does.
 * @param {Element} root
 * @param {Element[]} elements
 * @param {import('./matching.js').Wanted} wanted
 */
export function byLabel(root, elements, wanted) {
  const test = matcher(wanted);
  const allowed = new Set(elements);
  const tied = elements
    .filter((element) => isControl(element) || isField(element))
    .map((element) => ({ element, label: givenName(element) }))
    .filter(({ label }) => label !== '' && test(label));
  /** @type {(each: {label: string}) => boolean} */
  const exact = ({ label }) => bare(label) === bare(tidy(wanted.value));
  const fields = tied.filter(({ element }) => isField(element));
  const sure = fields.filter(exact);
  if (sure.some(({ element }) => isVisible(element))) return sure.map(({ element }) => element);

  const beside = withText(root, test, wanted.match === 'regex' ? '' : squeeze(wanted.value))
    .slice(0, 200)
    .flatMap((text) => {
      const label = tidy(visibleText(text));
      const element =
        label && label.length <= LONGEST_LABEL && !isControl(text) ? fieldBeside(text) : undefined;
      const free =
        element &&
        allowed.has(element) &&
        labelsOf(element).length === 0 &&
        !attr(element, 'aria-label');
      return free ? [{ element, label }] : [];
    });
  const tiers = [sure, beside.filter(exact), tied.filter(exact), fields, beside, tied].map(
    (tier) => [...new Set(tier.map(({ element }) => element))],
  );
  return tiers.find((tier) => tier.some(isVisible)) ?? tiers.find((tier) => tier.length > 0) ?? [];
}
