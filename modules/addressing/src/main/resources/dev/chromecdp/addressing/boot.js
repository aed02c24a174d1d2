// Runs in our isolated world before the page's own scripts, so that our listeners come first. It
// is all that a document gets until a command needs more.
(() => {
  if (Reflect.has(globalThis, 'chromeCdp')) {
    for (const secret of Reflect.get(globalThis, 'chromeCdp').secrets ?? [])
      Reflect.get(globalThis, 'chromeCdpSecret')(secret);
    return;
  }
  const INPUT = `pointermove pointerdown mousedown pointerup mouseup click auxclick dblclick
    contextmenu keydown keypress keyup beforeinput textInput input dragstart dragenter dragover drop dragend`.split(
    /\s+/,
  );

  /** @param {Event} event */
  const relay = (event) => engine.onInput(event);

  /** @type {import('./call.js').Engine} */
  const engine = {
    modules: {},
    moves: new WeakMap(),
    onInput() {},
    listen() {
      for (const type of INPUT) addEventListener(type, relay, true);
    },
  };

  /** @param {EventTarget} target */
  function moved(target) {
    engine.moves.set(target, [performance.now(), engine.moves.get(target)?.[0] ?? -Infinity]);
  }

  new MutationObserver((records) => {
    new Set(records.map((record) => record.target)).forEach(moved);
  }).observe(document, { subtree: true, attributeFilter: ['style'] });
  addEventListener('scroll', (event) => event.target && moved(event.target), true);
  engine.listen();
  Reflect.set(globalThis, 'chromeCdp', engine);
})();
