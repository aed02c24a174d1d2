// A message with one button, above everything else in the page. Each notice has a world of its own.

/** @typedef {{title: string, message: string, button: string, binding: string}} Words */
/** @typedef {{host: HTMLElement, keeper: MutationObserver, timer?: ReturnType<typeof setTimeout>}} Shown */

const STYLE = `
  :host { all: initial !important; position: fixed !important; inset: auto auto 16px 50% !important;
    translate: -50% !important; pointer-events: auto !important; }
  :host([data-top]) { inset: 16px auto auto 50% !important; }
  section { display: flex; gap: 12px; align-items: center; width: max-content; box-sizing: border-box;
    max-width: min(640px, 100vw - 32px); padding: 12px 16px; border: 2px solid white;
    border-radius: 12px; background: #172554; color: white; font: 15px/1.4 system-ui, sans-serif;
    box-shadow: 0 4px 24px #0006; }
  p { margin: 0; max-height: 30vh; overflow: auto; overflow-wrap: anywhere; white-space: pre-wrap; }
  b { display: block; }
  button { flex: none; min-height: 44px; padding: 0 16px; border: 1px solid white; border-radius: 8px;
    background: white; color: #172554; font: inherit; font-weight: 600; cursor: pointer; }
  button + button { background: none; color: white; }
  button:focus-visible { outline: 3px solid #fde047; outline-offset: 2px; }`;

/**
 * Shows the notice for a few seconds more, or without words takes it away.
 * @param {Words | {binding?: undefined}} words
 */
export function notice(words) {
  /** @type {Shown | undefined} */
  let shown = Reflect.get(globalThis, 'shown');
  clearTimeout(shown?.timer);
  if (words.binding === undefined) {
    shown?.keeper.disconnect();
    shown?.host.remove();
    Reflect.deleteProperty(globalThis, 'shown');
    return;
  }
  shown ??= build(words);
  Reflect.set(globalThis, 'shown', shown);
  shown.timer = setTimeout(() => notice({}), 4000);
  place(shown.host);
}

/** @type {(words: Words) => Shown} */
function build({ title, message, button, binding }) {
  const host = make('div', {});
  const root = host.attachShadow({ mode: 'closed' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  root.adoptedStyleSheets = [sheet];
  const done = make('button', { type: 'button' }, button);
  done.addEventListener('click', (event) => {
    if (event.isTrusted) Reflect.get(globalThis, binding)('');
  });
  const move = make('button', { type: 'button', ariaLabel: 'Move this notice' }, '↕');
  move.addEventListener('click', () => host.toggleAttribute('data-top'));
  const heading = `chrome-cdp: ${title}`;
  root.append(
    make(
      'section',
      { ariaLabel: heading, lang: 'en' },
      make('p', { role: 'alert' }, make('b', {}, heading), message),
      done,
      move,
    ),
  );
  // The page's own handlers would take a press here for one outside their menu or dialog.
  for (const type of ['pointerdown', 'mousedown', 'click', 'keydown'])
    root.addEventListener(type, (event) => event.stopPropagation());
  // Not at once: a page that removes it whenever it appears must not be kept spinning.
  let due = false;
  const keeper = new MutationObserver(() => {
    if (due) return;
    due = true;
    setTimeout(() => {
      due = false;
      if (Reflect.get(globalThis, 'shown')?.host === host) place(host);
    }, 50);
  });
  keeper.observe(document, { childList: true, subtree: true, attributeFilter: ['open', 'inert'] });
  return { host, keeper };
}

/**
 * Everything outside a modal dialog is inert, so while there is one the notice goes inside it.
 * @param {HTMLElement} host
 */
function place(host) {
  const parent = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.documentElement;
  if (!parent) return;
  if (host.parentNode !== parent) parent.append(host);
  for (const name of ['inert', 'aria-hidden']) host.removeAttribute(name);
  host.popover ??= 'manual';
  if (!host.matches(':popover-open')) host.showPopover();
}

/** @type {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
function make(tag, properties, ...children) {
  const element = document.createElementNS('http://www.w3.org/1999/xhtml', tag);
  element.append(...children);
  return Object.assign(element, properties);
}
