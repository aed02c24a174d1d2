// What a drag leaves behind on a page, as opposed to what comes and goes while it lasts.
import { attr, box, closest, is, textContent } from 'engine/dom.js';
import { isRendered } from 'engine/states.js';

/** @type {(nodes: NodeList) => string} */
const textOf = (nodes) => [...nodes].map(textContent).join('');

/** @type {(text: string) => string} */
const wording = (text) => text.replace(/[\d.,]+/g, '0');

/** @type {(node: Node) => Element | null} */
const elementOf = (node) => (node instanceof Element ? node : node.parentElement);

/**
 * Libraries tell screen readers of every drop, refused or not, in a box that nobody sees.
 * @param {Element | null} element
 */
const isSeen = (element) =>
  element !== null &&
  isRendered(element) &&
  !closest(element, (each) => is(each, '[aria-live], [role=status]') && box(each).width <= 1);

export class Traces {
  /** @type {Map<Node, boolean>} Whether each node that came or went was there at first. */
  #nodes = new Map();
  /** @type {Map<Element, Map<string, string>>} As they were at first. */
  #attributes = new Map();
  /** @type {Map<Element | null, number>} How often only the numbers in each have changed. */
  #ticks = new Map();
  /** @type {Map<Node, string>} As they were at first. */
  #texts = new Map();

  /** @param {MutationRecord} record */
  note({ type, target, attributeName, oldValue, addedNodes, removedNodes }) {
    if (attributeName && target instanceof Element) {
      const first = this.#attributes.get(target) ?? new Map();
      if (!first.has(attributeName)) first.set(attributeName, oldValue ?? '');
      this.#attributes.set(target, first);
      return;
    }
    const listed = type === 'childList';
    const was = listed ? textOf(removedNodes) : (oldValue ?? '');
    const now = listed ? textOf(addedNodes) : textContent(target);
    if (was && wording(was) === wording(now)) {
      const holder = elementOf(target);
      if (was !== now) this.#ticks.set(holder, (this.#ticks.get(holder) ?? 0) + 1);
    } else if (listed) {
      for (const node of removedNodes) if (!this.#nodes.has(node)) this.#nodes.set(node, true);
      for (const node of addedNodes) this.arrived(node);
    } else if (!this.#texts.has(target)) this.#texts.set(target, was);
  }

  /** @param {Node} node */
  arrived(node) {
    if (!this.#nodes.has(node)) this.#nodes.set(node, false);
  }

  /** The elements that are new, such as the copy that follows the pointer. */
  newcomers() {
    return [...this.#nodes].flatMap(([node, old]) =>
      !old && node instanceof Element && node.isConnected ? node : [],
    );
  }

  /**
   * Whether the page differs from how it was.
   * @param {Element[]} dragged Their attributes do not count, as a library leaves its marks there.
   */
  remain(dragged) {
    /** @type {(element: Element, first: Map<string, string>) => boolean} */
    const marked = (element, first) =>
      !dragged.includes(element) &&
      [...first].some(
        ([name, was]) => name !== 'style' && was.trim() !== (attr(element, name) ?? '').trim(),
      );
    return (
      [...this.#nodes].some(([node, old]) =>
        old
          ? !node.isConnected && node instanceof Element
          : node.isConnected && isSeen(elementOf(node)),
      ) ||
      [...this.#texts].some(
        ([node, was]) => was !== textContent(node) && isSeen(elementOf(node)),
      ) ||
      [...this.#attributes].some(([element, first]) => isSeen(element) && marked(element, first))
    );
  }

  /** Whether a number has changed once, as a count does and a clock does not. */
  counted() {
    return [...this.#ticks].some(([element, times]) => times === 1 && isSeen(element));
  }
}
