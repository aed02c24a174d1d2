/**
 * The entries of a type that the browser has kept. The observer is gone before it is ever called.
 * @param {string} type
 * @returns {any[]}
 */
function buffered(type) {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type, buffered: true });
  const entries = observer.takeRecords();
  observer.disconnect();
  return entries;
}

/** @param {Element | null} element */
function named(element) {
  const id = element && Element.prototype.getAttribute.call(element, 'id');
  return element ? element.localName + (id ? `#${id}` : '') : null;
}

/** What the browser has measured of this document. Times count from when it was asked for. */
export function timeline() {
  const [navigation] = buffered('navigation');
  return {
    age: performance.now(),
    activation: navigation?.activationStart ?? 0,
    first_byte: navigation?.responseStart || null,
    loaded: navigation?.loadEventEnd || null,
    hidden: buffered('visibility-state').find(
      (entry) => entry.name === 'hidden' && entry.startTime >= (navigation?.activationStart ?? 0),
    )?.startTime,
    first_paint: buffered('paint').find((entry) => entry.name === 'first-contentful-paint')
      ?.startTime,
    paints: buffered('largest-contentful-paint').map((entry) => ({
      at: entry.startTime,
      element: named(entry.element),
      url: entry.url || null,
    })),
    shifts: buffered('layout-shift').map((entry) => ({
      at: entry.startTime,
      value: entry.value,
      expected: entry.hadRecentInput,
    })),
    events: [...buffered('first-input'), ...buffered('event')]
      .filter((entry) => entry.interactionId || entry.entryType === 'first-input')
      .map((entry) => ({ interaction: entry.interactionId, duration: entry.duration })),
    interactions: Reflect.get(performance, 'interactionCount') ?? 0,
  };
}
