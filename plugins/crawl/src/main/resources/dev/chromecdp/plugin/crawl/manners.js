// Runs in the pages of a crawl, which nobody is looking at: they open, print and save nothing.
window.open = () => null;
window.print = () => {};
Reflect.get(window, 'navigation')?.addEventListener(
  'navigate',
  (/** @type {Event} */ event) =>
    Reflect.get(event, 'downloadRequest') !== null && event.preventDefault(),
);
