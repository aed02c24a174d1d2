// The conversation with the daemon: a line of JSON each way.
import { mkdtempSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { vanish } from './vanish.js';

/** @typedef {{result?: any, text: string, image?: string, error?: string, code?: string}} Answer */
/** @typedef {{code: string, url: string, tab: string, directory: string, variables: object, onDialog?: string}} Job */

/** For Playwright's files. It is removed when the process ends. */
export const folder = mkdtempSync(join(tmpdir(), 'chrome-cdp-execute-'));

const { port1: answers, port2: blocking } = new MessageChannel();
const arrived = new Int32Array(new SharedArrayBuffer(4));
const listener = new Worker(new URL('listener.js', import.meta.url), {
  workerData: { blocking, arrived, folder },
  transferList: [blocking],
});

/** @type {Map<number, (answer: Answer) => void>} */
const waiting = new Map();
let lastAsk = 0;
let deadline = 0;
let serving = false;

/** The milliseconds until the daemon stops the code. */
export const remaining = () => deadline - Date.now();

/** Ends the process at once. */
export const end = () => vanish(folder);

/**
 * @param {(job: Job) => Promise<object>} run Gives the job's last message, and does not throw.
 * @param {() => void} timeChanged
 */
export function serve(run, timeChanged) {
  listener.on('message', async (message) => {
    deadline = Date.now() + message.remaining;
    timeChanged();
    if (message.to) return waiting.get(message.to)?.(message.answer);
    serving = true;
    const outcome = await run(message);
    serving = false;
    tell(outcome);
  });
}

/**
 * @param {'script' | 'page'} source
 * @param {string} level
 * @param {string} text
 */
export function log(source, level, text) {
  if (serving) tell({ log: { source, level, text: text.slice(0, 10_000) } });
}

/**
 * Runs one of our verbs.
 * @param {string[]} words
 * @param {number} [timeout]
 */
export async function verb(words, timeout) {
  const ask = question({ words, timeout });
  const answer = await new Promise((resolve) => waiting.set(ask, resolve));
  waiting.delete(ask);
  return accepted(answer);
}

/**
 * Asks without yielding, for a helper that gives its value at once.
 * @param {object} message
 */
export function askNow(message) {
  Atomics.store(arrived, 0, 0);
  question(message);
  Atomics.wait(arrived, 0, 0);
  return accepted(receiveMessageOnPort(answers)?.message.answer);
}

/** @param {object} message */
function question(message) {
  if (!serving) throw new Error('a helper works only while execute is running');
  tell({ ask: ++lastAsk, ...message });
  return lastAsk;
}

/** @param {Answer} answer */
function accepted(answer) {
  if (answer.error) throw Object.assign(new Error(answer.error), { code: answer.code });
  return answer;
}

/** @param {object} message */
function tell(message) {
  const bytes = Buffer.from(`\n\x1e${JSON.stringify(message)}\n`);
  for (let sent = 0; sent < bytes.length;) {
    try {
      sent += writeSync(1, bytes, sent);
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EAGAIN') return end();
    }
  }
}
