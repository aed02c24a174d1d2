// How Java calls into a document: elements travel as handles, and results as JSON text.

/**
 * @typedef {object} Engine What boot.js leaves in the world.
 * @property {Record<string, Record<string, Function>>} modules
 * @property {WeakMap<EventTarget, number[]>} moves When each was last restyled or scrolled, and the time before.
 * @property {Set<string>} [secrets] Those that were typed into this document.
 * @property {(event: Event) => void} onInput
 * @property {() => void} listen Adds our listeners again, which document.open() removes.
 */

/** @type {Engine} */
export const engine = Reflect.get(globalThis, 'chromeCdp');

/** @type {Map<number, WeakRef<Element>>} */
const elements = new Map();
/** @type {WeakMap<Element, number>} */
const handles = new WeakMap();
const collected = new FinalizationRegistry((/** @type {number} */ id) => elements.delete(id));
let lastHandle = 0;
let epoch = 0;
let flatIn = -1;

/** @typedef {(number: number) => void} Claim */
/** @type {Claim[]} */
let claims = [];
/** @type {Map<number, {result: unknown, claims: Claim[]}>} */
const held = new Map();
let highestNumber = 0;

/**
 * The number by which Java can pass this element back.
 * @param {Element} element
 */
export function handle(element) {
  let id = handles.get(element);
  if (id === undefined) {
    id = ++lastHandle;
    handles.set(element, id);
    elements.set(id, new WeakRef(element));
    collected.register(element, id);
  }
  return id;
}

/**
 * Lets a ref's number, negated, serve as a handle, or with no element ends that. Java can then send
 * a call on the element without waiting to hear that the ref stands.
 * @param {number} ref
 * @param {Element} [element]
 */
export function vouch(ref, element) {
  if (!element) return void elements.delete(-ref);
  elements.set(-ref, /** @type {WeakRef<Element>} */ (elements.get(handle(element))));
}

/**
 * A value that is worked out at most once in each call, since the page may change between calls.
 * @template T
 * @param {() => T} compute
 * @returns {() => T}
 */
export function perCall(compute) {
  /** @type {WeakRef<{value: T}> | undefined} Weak, so that it pins none of the page. */
  let kept;
  let keptIn = -1;
  return () => {
    let box = keptIn === epoch ? kept?.deref() : undefined;
    if (!box) {
      box = { value: compute() };
      kept = new WeakRef(box);
      keptIn = epoch;
    }
    return box.value;
  };
}

/** Whether this call may take it that shadow roots hold no elements. Java checks that meanwhile. */
export const isFlat = () => flatIn === epoch;

/** Drops what `perCall` keeps. For code that goes on after an `await`, or in a listener. */
export function forget() {
  epoch++;
}

/**
 * Asks for a number that no document of this tab has had. It comes before the result is sent.
 * @param {Claim} claim
 */
export function claimNumber(claim) {
  claims.push(claim);
}

/**
 * @param {string} json The module, the function's name, `isFlat`, and the arguments.
 * @param {Node[]} nodes Those that the arguments name by their place here, from 1.
 * @returns {string | Node | Promise<string>} A node as it is; `=` and any other result; `#` and what `number` needs; or `!` if an element has gone.
 */
export function call(json, nodes) {
  /** @type {[string, string, boolean, ...any[]]} */
  const [module, name, flat, ...given] = JSON.parse(json);
  const args = given.map((arg) => {
    if (arg?.$node) return nodes[arg.$node - 1];
    return arg?.$element ? elements.get(arg.$element)?.deref() : (arg ?? undefined);
  });
  if (given.some((arg, i) => arg?.$element && !(args[i] && connected.call(args[i])))) return '!';
  forget();
  if (flat) flatIn = epoch;
  const result = engine.modules[module][name](...args);
  if (result instanceof Node) return result;
  return result instanceof Promise ? result.then(answer) : answer(result);
}

const connected = /** @type {() => boolean} */ (
  Object.getOwnPropertyDescriptor(Node.prototype, 'isConnected')?.get
);

/** @param {unknown} result */
function answer(result) {
  if (claims.length === 0) return `=${JSON.stringify(result ?? null)}`;
  const ticket = ++lastHandle;
  const { length } = claims;
  held.set(ticket, { result, claims });
  claims = [];
  return `#${JSON.stringify({ ticket, count: length, highest: highestNumber })}`;
}

/**
 * Meets the claims of a call that was held, and gives its result.
 * @param {number} ticket
 * @param {number} first
 */
export function number(ticket, first) {
  const waiting = held.get(ticket);
  held.delete(ticket);
  waiting?.claims.forEach((claim, i) => claim(first + i));
  highestNumber = Math.max(highestNumber, first + (waiting?.claims.length ?? 0) - 1);
  return waiting?.result;
}
