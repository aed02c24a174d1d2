// Brings a subject before the camera, and puts the page back afterwards.
import { allElements, box, closest, parentOf, styleOf } from 'engine/dom.js';
import { nextFrame } from 'engine/motion.js';

const { animate, scrollIntoView, scrollTo } = Element.prototype;

/** @type {Map<Element, ScrollToOptions>} */
const places = new Map();

/** @param {Element | null} element */
function note(element) {
  if (element && !places.has(element)) {
    const [left, top] = ['scrollLeft', 'scrollTop'].map((name) =>
      Reflect.get(Element.prototype, name, element),
    );
    places.set(element, { left, top, behavior: 'instant' });
  }
}

/** @param {Element} element */
export function noteAround(element) {
  closest(parentOf(element), (each) => void note(each));
}

export function toTop() {
  note(document.scrollingElement);
  scroll({ left: 0, top: 0, behavior: 'instant' });
}

/**
 * Scrolls only if a part of the element is out of sight, in this document or one around it.
 * @param {Element} element
 */
export async function reveal(element) {
  /** @type {IntersectionObserverEntry | undefined} */
  const seen = await new Promise((done) => {
    const observer = new IntersectionObserver(([entry]) => {
      observer.disconnect();
      done(entry);
    });
    observer.observe(element);
    // A frame that is out of sight is not drawn, and so may never be told.
    void nextFrame()
      .then(nextFrame)
      .then(() => done(undefined));
  });
  if (seen && seen.intersectionRatio > 0.999) return false;
  scrollIntoView.call(element, { block: 'center', inline: 'nearest', behavior: 'instant' });
  return true;
}

export async function drawn() {
  await nextFrame();
  await nextFrame();
}

export function putBack() {
  for (const [element, place] of places) Reflect.apply(scrollTo, element, [place]);
  places.clear();
}

/** Chrome hides or shows a scrollbar only when its style changes. An animation leaves no trace. */
export function renewScrollbars() {
  const root = document.documentElement;
  const changes = allElements()
    .filter((each) => each === root || /auto|scroll/.test(styleOf(each).overflow))
    .map((each) => animate.call(each, { scrollbarWidth: ['none', 'none'] }, 60_000));
  if (root) box(root);
  for (const change of changes) change.cancel();
}
