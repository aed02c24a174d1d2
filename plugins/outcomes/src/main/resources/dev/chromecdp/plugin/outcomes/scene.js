// Answers all of an assertion's questions about this document at one moment.
import { innerText, select } from 'engine/dom.js';
import { isVisible } from 'engine/states.js';

/** @typedef {{about: 'text' | 'whole text' | 'count' | 'timings', selector?: string, contains?: string}} Question */

/** Enough for Java to redact before it cuts. */
const PREVIEW = 2000;
/** How many resources Chrome times unless the page asks for more. */
const USUAL_BUFFER = 250;

/** @param {Question[]} questions */
export const look = (questions) => ({
  url: location.href,
  loading: document.readyState === 'loading',
  answers: questions.map(answer),
});

/** @param {Question} question */
function answer({ about, selector = '', contains = '' }) {
  if (about === 'timings') return timings();
  let found;
  try {
    found = select(document, selector);
  } catch {
    return { malformed: true };
  }
  if (about === 'count') return { count: found.length };
  if (found.length === 0) return {};
  const text = innerText(found[0]);
  return {
    length: text.length,
    text: (about === 'whole text' ? text : text.slice(0, PREVIEW)).toWellFormed(),
    has: text.includes(contains) || asRead(text).includes(asRead(contains)),
  };
}

/**
 * Without what a reader cannot see: how an accent is encoded, and whether a space may break.
 * @param {string} text
 */
const asRead = (text) => text.normalize().replace(/[\u00a0\u202f]/g, ' ');

/** What has not happened yet is left out. */
export function timings() {
  /** @type {Record<string, number>} */
  const facts = {};
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation')
  );
  if (load) {
    const spans = {
      redirectTime: load.redirectEnd - load.redirectStart,
      dnsTime: load.domainLookupEnd - load.domainLookupStart,
      connectTime: load.connectEnd - load.connectStart,
      requestTime: load.responseStart - load.requestStart,
      responseTime: load.responseEnd - load.responseStart,
    };
    for (const [key, value] of Object.entries(spans)) {
      if (value >= 0) facts[`navigation.${key}`] = value;
    }
    for (const [key, value] of Object.entries(load.toJSON())) {
      if (/(Start|End|Interactive|Complete|duration)$/.test(key) && value > 0)
        facts[`navigation.${key}`] = value;
    }
  }
  for (const paint of performance.getEntriesByType('paint'))
    facts[`paint.${paint.name}`] = paint.startTime;
  const resources = /** @type {PerformanceResourceTiming[]} */ (
    performance.getEntriesByType('resource')
  );
  if (resources.length !== USUAL_BUFFER) {
    /** @type {(values: number[]) => number} */
    const largest = (values) => values.reduce((a, b) => Math.max(a, b), 0);
    const sizes = resources.map((each) => each.transferSize);
    facts['resource.count'] = resources.length;
    facts['resource.totalTransferSize'] = sizes.reduce((a, b) => a + b, 0);
    facts['resource.largestTransferSize'] = largest(sizes);
    facts['resource.maxDuration'] = largest(resources.map((each) => each.duration));
  }
  return facts;
}

/** Whether the page is asking for a password. */
export const asksToSignIn = () => [...select(document, 'input[type=password i]')].some(isVisible);
