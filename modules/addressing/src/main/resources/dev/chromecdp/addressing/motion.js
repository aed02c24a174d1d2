// Whether an element is on the move, and whether the page has put off work until later.
import { engine } from './call.js';
import { box, closest } from './dom.js';

const STIRRING_MS = 120;
const ENDLESS_MS = 5000;

/** The next frame, or a moment if the tab draws none. */
export const nextFrame = () =>
  new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, 100);
  });

/** @type {(ms: number) => Promise<void>} */
export const pause = (ms) =>
  new Promise((resolve) => {
    setTimeout(resolve, ms);
  });

/** @type {MessageChannel | undefined} */
let channel;

/** After the messages that are queued now. Frameworks put off their rendering with one. */
export const nextMessage = () =>
  new Promise((resolve) => {
    const { port1, port2 } = (channel ??= new MessageChannel());
    port1.addEventListener('message', resolve, { once: true });
    port1.start();
    port2.postMessage(0);
  });

/** What we scroll or restyle ourselves is not the page's own motion. */
export function forgetMoves() {
  engine.moves = new WeakMap();
}

/** @param {Animation} animation */
function changesPlace(animation) {
  const { effect, playState } = animation;
  if (
    playState !== 'running' ||
    !(effect instanceof KeyframeEffect) ||
    animation.timeline !== document.timeline
  )
    return false;
  if (Number(effect.getComputedTiming().endTime) > ENDLESS_MS) return false;
  return effect
    .getKeyframes()
    .some((frame) =>
      Object.keys(frame).some((key) =>
        /^(transform|translate|scale|rotate|top|left|right|bottom|inset|margin|(min|max)?(width|height))/i.test(
          key,
        ),
      ),
    );
}

/** @param {EventTarget} target */
const stirs = (target) =>
  performance.now() - (engine.moves.get(target)?.[1] ?? -Infinity) < STIRRING_MS;

/**
 * It waits for frames only if something around the element has been changing.
 * @param {Element} element
 * @returns {Promise<boolean>}
 */
export async function isMoving(element) {
  if (closest(element, (each) => Element.prototype.getAnimations.call(each).some(changesPlace)))
    return true;
  if (!stirs(document) && !closest(element, stirs)) return false;
  const place = () => JSON.stringify(box(element));
  const before = place();
  await nextFrame();
  await nextFrame();
  return place() !== before;
}

/** The ids of timers and of frame requests count up across worlds, so the page's show as gaps between ours. */
export function nextIds() {
  const [timer, frame] = [setTimeout(() => {}), requestAnimationFrame(() => {})];
  clearTimeout(timer);
  cancelAnimationFrame(frame);
  return { timer, frame };
}

/** Gives a function that says if the page has set a timer or asked for a frame since. */
export function watchScheduling() {
  const before = nextIds();
  return () => {
    const { timer, frame } = nextIds();
    return timer > before.timer + 1 || frame > before.frame + 1;
  };
}
