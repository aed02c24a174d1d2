// Lists that hold more than they have drawn.
import { attr, box, select } from './dom.js';

/**
 * What part of its content a container shows, such as "rows 1-19 of 5000"; '' if it shows all.
 * @param {Element} element
 * @param {string} role
 * @param {CSSStyleDeclaration} style
 */
export function windowOf(element, role, style) {
  if (/^(grid|treegrid|table)$/.test(role))
    return span(element, 'rows', 'aria-rowindex', Number(attr(element, 'aria-rowcount')));
  if (/^(list|tree|feed|menu)$/.test(role)) {
    const [first] = select(element, '[aria-setsize]');
    const said =
      first && span(element, 'items', 'aria-posinset', Number(attr(first, 'aria-setsize')));
    if (said) return said;
  }
  return /^(auto|scroll)$/.test(style.overflowY) ? estimate(element) : '';
}

/**
 * @param {Element} element
 * @param {string} noun
 * @param {string} index
 * @param {number} total -1 if the page does not know
 */
function span(element, noun, index, total) {
  const drawn = total
    ? [
        ...new Set([...select(element, `[${index}]`)].map((each) => Number(attr(each, index)))),
      ].sort((a, b) => a - b)
    : [];
  if (drawn.length === 0 || drawn.length === total) return '';
  // A header row is drawn wherever the window is, so the window is the last unbroken run.
  const from = drawn.findLast((number, i) => drawn[i - 1] !== number - 1);
  return `${noun} ${from}-${drawn.at(-1)} of ${total < 0 ? 'more' : total}`;
}

/**
 * Without ARIA, a virtual list shows in rows of one height that fill little of what scrolls.
 * @param {Element} scroller
 */
function estimate(scroller) {
  const { scrollHeight, clientHeight, scrollTop } = scroller;
  if (
    scroller === document.documentElement ||
    !(scrollHeight > clientHeight * 4) ||
    scroller.closest?.('[aria-rowcount]')
  )
    return '';
  let holder = scroller;
  while (holder.childElementCount > 0 && holder.childElementCount < 4) {
    holder = [...holder.children].reduce((a, b) =>
      b.childElementCount > a.childElementCount ? b : a,
    );
  }
  const count = holder.childElementCount;
  if (count < 4 || count > 500) return '';
  const boxes = [...holder.children].map(box);
  const { height } = boxes[count >> 1];
  const rows = boxes.filter((each) => Math.abs(each.height - height) < 2);
  if (height < 8 || rows.length < count - 2 || rows.length * height > scrollHeight / 2) return '';
  const first =
    Math.round(
      (Math.min(...rows.map((each) => each.top)) - box(scroller).top + scrollTop) / height,
    ) + 1;
  return `rows ${first}-${first + rows.length - 1} of about ${Math.round(scrollHeight / height)}`;
}
