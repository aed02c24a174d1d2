// Compares text with what the user gave. A regex is never run here, where a bad one would hang the
// page: we hand Java the texts that it has not judged yet, and it asks again.
import { perCall } from './call.js';
import { tidy } from './dom.js';

/**
 * @typedef {object} Wanted
 * @property {'exact' | 'contains' | 'regex'} match
 * @property {string} value
 * @property {Record<string, boolean>} [verdicts]
 */

/** @type {() => Set<string>} */
export const unjudged = perCall(() => new Set());

/**
 * @param {Wanted} wanted
 * @returns {(text: string) => boolean} for tidy text
 */
export function matcher({ match, value, verdicts = {} }) {
  if (match === 'regex') {
    const asked = unjudged();
    return (text) => (Object.hasOwn(verdicts, text) ? verdicts[text] : Boolean(asked.add(text)));
  }
  const part = tidy(value);
  const lower = part.toLowerCase();
  if (match === 'contains') return (text) => text.toLowerCase().includes(lower);
  // A long name is shown cut, and can be given as it was shown.
  const cut = part.length > 100 && part.endsWith('…') ? part.slice(0, -1) : undefined;
  return (text) => text === part || (cut !== undefined && text.startsWith(cut));
}
