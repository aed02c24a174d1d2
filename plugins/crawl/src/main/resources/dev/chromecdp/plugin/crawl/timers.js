// Runs in the page's own world, since only there can its timers be seen. It counts the work that
// the page has put off for a moment, so that a page which has put off none is read at once.
(() => {
  const KEY = Symbol.for('chrome-cdp timers');
  if (KEY in globalThis) return;
  /** How far ahead a chain of timers is followed, in ms. One that goes further is a clock or a poll. */
  const HORIZON = 2000;
  const LEAST_STEP = 200;
  const { setTimeout: later, clearTimeout: cancel } = globalThis;
  /** @type {Set<string>} */
  const pending = new Set();
  /** @type {(() => void)[]} */
  const undo = [];
  /** How far along its chain the running callback is. Its promises count as part of it. */
  let spent = 0;
  let changed = () => {};

  const { port1, port2 } = new MessageChannel();
  /** @type {(() => void)[]} */
  const turns = [];
  port1.onmessage = () => {
    spent = 0;
    turns.shift()?.();
  };
  /** @type {() => Promise<void>} Lets the tasks that are queued run. */
  const turn = () =>
    new Promise((resolve) => {
      turns.push(resolve);
      port2.postMessage(0);
    });

  /** @param {string} id */
  const done = (id) => pending.delete(id) && changed();

  /**
   * @param {string} name
   * @param {(call: (...args: any[]) => any, args: any[]) => unknown} around
   */
  function wrap(name, around) {
    const own = Reflect.get(globalThis, name);
    const proxy = new Proxy(own, { apply: (_, __, args) => around(own, args) });
    Reflect.set(globalThis, name, proxy);
    undo.push(() => Reflect.get(globalThis, name) === proxy && Reflect.set(globalThis, name, own));
  }

  for (const [set, clear, family] of [
    ['setTimeout', 'clearTimeout', 'timer'],
    ['setInterval', 'clearInterval', 'timer'],
    ['requestAnimationFrame', 'cancelAnimationFrame', 'frame'],
    ['requestIdleCallback', 'cancelIdleCallback', 'idle'],
  ]) {
    wrap(set, (call, [work, ...rest]) => {
      if (typeof work !== 'function') return call(work, ...rest);
      const step = Math.max(Number(rest[0]) || 0, LEAST_STEP);
      let reach = spent + step;
      const id = call(
        (/** @type {unknown[]} */ ...args) => {
          spent = reach;
          reach += step;
          if (set !== 'setInterval' || reach > HORIZON) done(family + id);
          turn();
          return work.apply(globalThis, args);
        },
        ...rest,
      );
      if (reach <= HORIZON) pending.add(family + id);
      return id;
    });
    wrap(clear, (call, [id]) => {
      done(family + id);
      return call(id);
    });
  }

  const forwards = () =>
    /^\s*[01](\.\d*)?\s*[;,]/.test(
      document.querySelector('meta[http-equiv=refresh i]')?.getAttribute('content') ?? '',
    );
  const busy = () => pending.size > 0 || document.readyState !== 'complete' || forwards();
  addEventListener('load', () => changed());

  Object.defineProperty(globalThis, KEY, {
    configurable: true,
    value: {
      /**
       * Whether the page comes to rest in this time.
       * @param {number} ms
       */
      async rests(ms) {
        let late = false;
        const timer = later(() => {
          late = true;
          changed();
        }, ms);
        // A framework draws in a task of its own, and may begin to fetch in the one after.
        for (let calm = 0; calm < 3 && !late; calm = busy() ? 0 : calm + 1) {
          if (busy()) await new Promise((resolve) => (changed = () => resolve(0)));
          await turn();
        }
        cancel(timer);
        return !late;
      },
      remove() {
        undo.forEach((each) => each());
        Reflect.deleteProperty(globalThis, KEY);
      },
    },
  });
})();
