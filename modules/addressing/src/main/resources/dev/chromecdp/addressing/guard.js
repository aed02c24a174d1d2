// Stands between our input and the page. While it is armed, input that would reach anything but
// the element that was named is withheld before any listener of the page's sees it.
import { engine, forget } from './call.js';
import { mention } from './describe.js';
import { box, closest, contains, elementAt, focused, is, shadowOf } from './dom.js';
import { forgetMoves } from './motion.js';
import { reception, twinsOf } from './receivers.js';
import { isControl, roleOf } from './roles.js';

/** If the command dies, the person's own input must not stay blocked. */
const LONGEST_ARMED_MS = 3000;
/** These act on the press, and what they open may well lie under the release. */
const OPENS_ON_PRESS = '[aria-haspopup], [aria-expanded], [role=combobox], input, textarea, select';

/**
 * @typedef {object} Verdict
 * @property {boolean} received The element got the first event.
 * @property {string} [withheld] What would have got it instead.
 * @property {boolean} [unclicked] The page drew it anew between the press and the release.
 * @property {string} [strayed] What was under the pointer for a later event.
 */

/** @type {{judge: (event: Event) => boolean, until: number} | undefined} */
let armed;
/** @type {Verdict} */
let verdict = { received: false };
/** @type {{x: number, y: number, target: Element | null} | undefined} */
let lastMove;
/** @type {Map<string, DragEvent>} The last of each type. */
const drags = new Map();
let pointed = { x: 0, y: 0 };
/** @type {Element | null} */
let pressed = null;
let menuMutedUntil = 0;
let clickMuted = false;
let heard = false;
/** @type {PromiseWithResolvers<void>} */
let decision = Promise.withResolvers();

engine.onInput = (event) => {
  heard = true;
  if (!event.isTrusted) return;
  if (event instanceof MouseEvent) pointed = { x: event.clientX, y: event.clientY };
  if (event instanceof PointerEvent && event.type === 'pointerdown') {
    pressed = targetOf(event);
    clickMuted = false;
  }
  if (clickMuted && event.type.endsWith('click') && Reflect.get(event, 'pointerType') === 'mouse')
    return swallow(event);
  if (event.type === 'contextmenu' && (armed || event.timeStamp < menuMutedUntil)) muteMenu(event);
  if (event instanceof DragEvent) {
    if (event.type === 'dragstart') drags.clear();
    drags.set(event.type, event);
    lastMove = { x: event.clientX, y: event.clientY, target: targetOf(event) };
  } else if (event instanceof PointerEvent && event.type === 'pointermove') {
    lastMove = { x: event.clientX, y: event.clientY, target: targetOf(event) };
  } else if (armed && event.timeStamp < armed.until) {
    forget();
    if (!armed.judge(event)) swallow(event);
  }
};

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The button that is down is to be let go without a click. */
export function muteClick() {
  clickMuted = true;
}

/**
 * Once the page has had its turn, keeps the browser's own menu shut. Nothing of ours could close it.
 * @param {Event} event
 */
function muteMenu(event) {
  addEventListener(event.type, (same) => same === event && event.preventDefault(), { once: true });
}

/** For a click that is not guarded. */
export function expectClick() {
  menuMutedUntil = performance.now() + 500;
}

/** A sandbox without scripts calls no listeners, ours included. Its page cannot change, either. */
function canListen() {
  engine.listen();
  if (!heard) dispatchEvent(new Event('textInput'));
  return heard;
}

/** Where this document last saw the pointer move to, since it was last asked. */
export function takeMove() {
  const move = lastMove;
  lastMove = undefined;
  return canListen() ? move : 'deaf';
}

/**
 * Whether a native drag has started, dropped or ended here since this was last asked.
 * @param {'dragstart' | 'drop' | 'dragend'} type
 */
export function takeDrag(type) {
  const event = drags.get(type);
  drags.delete(type);
  return event !== undefined && (type !== 'dragstart' || !event.defaultPrevented);
}

/** Where this document last saw the pointer. */
export const lastPointed = () => pointed;

/** What was under the last press, before the page had answered it. */
export const lastPressed = () => pressed;

export const wasReceived = () => verdict.received;

/** @param {(event: Event) => boolean} judge Says whether an event may go on. */
export function arm(judge) {
  verdict = { received: !canListen() };
  decision = Promise.withResolvers();
  armed = { judge, until: performance.now() + LONGEST_ARMED_MS };
}

/** Tells Java at once, since the event may be the last thing that this document does. */
export const sendReceipt = () => Reflect.get(globalThis, 'chromeCdpReceipt')?.('');

export function received() {
  if (!verdict.received) sendReceipt();
  verdict.received = true;
  decision.resolve();
}

/** Settles as the element receives the input, or else when the guard is disarmed. */
export const decided = () => decision.promise;

/** @param {MouseEvent} event */
function targetOf(event) {
  const [first] = event.composedPath();
  if (!(first instanceof Element)) return null;
  // The path stops short of a closed root, and names a slotted text's host.
  return shadowOf(first) ? (elementAt(event.clientX, event.clientY) ?? first) : first;
}

/**
 * @param {Element} element
 * @param {'own' | 'nested'} served How the point that was chosen serves the element.
 */
export function guardPointer(element, served) {
  const role = roleOf(element);
  const isTwin = twinsOf(element);
  let clicks = 0;
  let clicked = false;
  arm((event) => {
    if (!(event instanceof MouseEvent)) return true;
    if (event.type === 'pointerdown') clicked = false;
    // A label passes its click on to its control, and a page may capture the pointer.
    if (clicked) return true;
    const target = targetOf(event);
    const twin = verdict.received && !element.isConnected ? closest(target, isTwin) : null;
    // The second click of two may land on what the first one drew in the element.
    const accepted = ['own', clicks > 0 ? 'nested' : served];
    const serves = (/** @type {Element | null} */ hit) =>
      accepted.includes(reception(twin ?? element, hit) ?? 'none');
    if (
      !verdict.withheld &&
      (serves(target) || (verdict.received && serves(elementAt(event.clientX, event.clientY))))
    ) {
      received();
      clicked = event.type === 'click';
      clicks += Number(clicked);
      // Chrome makes no click of a press and a release on two elements, however alike they are.
      verdict.unclicked = clicks === 0 && event.button === 0 && element.isEqualNode(twin);
      return true;
    }
    if (!verdict.received) {
      verdict.withheld ??= mention(target);
      return false;
    }
    const replaced = !element.isConnected && target !== null && roleOf(target) === role;
    const answered =
      !element.isConnected ||
      box(element).width === 0 ||
      is(element, OPENS_ON_PRESS) ||
      event.button === 2;
    const harmless =
      target !== null &&
      !isControl(target) &&
      (event.type.endsWith('up') || (answered && replaced));
    const lets = harmless || (answered && (target === null || contains(target, element)));
    if (!answered || (!lets && event.type === 'pointerdown')) verdict.strayed ??= mention(target);
    return lets;
  });
}

/**
 * Checks that the first key or text goes to the element. After that the focus may move on.
 * @param {Element} element
 * @param {boolean} throughout Whether every later one must go there too.
 * @param {(first: Event) => void} [beforeFirst] Runs just before the page gets the first.
 */
export function guardKeys(element, throughout, beforeFirst) {
  arm((event) => {
    if (event instanceof MouseEvent || event.type === 'keyup' || event.type === 'input')
      return true;
    if (verdict.received && !throughout) return true;
    if (!verdict.withheld && contains(element, focused())) {
      if (!verdict.received) beforeFirst?.(event);
      if (!(event instanceof KeyboardEvent && event.key === 'Process')) received();
      return true;
    }
    verdict[verdict.received ? 'strayed' : 'withheld'] ??= mention(focused());
    return false;
  });
}

/** For the documents that the input is not meant for. */
export function guardAgainstAll() {
  arm((event) => {
    verdict.withheld ??= `${mention(event.target instanceof Element ? event.target : null)} in another frame`;
    return false;
  });
}

export function disarm() {
  armed = undefined;
  decision.resolve();
  forgetMoves();
  return verdict;
}
