// Times whole commands, from the start of the process to its end.
import { setTimeout as sleep } from 'node:timers/promises';

const LEAST_RUNS = 3;
const ENOUGH_MS = 4000;

export async function timed(session, words) {
  const began = performance.now();
  const output = await session.run(words);
  return { output, ms: performance.now() - began };
}

/** Of up to `most` runs of a row, fewer if they are slow. */
export async function median(session, { before, command, check }, most = 21) {
  const times = [];
  for (let i = 0, spent = 0; i < LEAST_RUNS || (i < most && spent < ENOUGH_MS); i++) {
    await before?.(i);
    await session.prepare?.(command(i));
    await sleep(Math.random() * 17); // Anywhere in a frame, as a real command comes.
    const { output, ms } = await timed(session, command(i));
    await check(output, i);
    times.push(ms);
    spent += ms;
  }
  return times.sort((a, b) => a - b)[times.length >> 1];
}

export const print = (label, ...cells) =>
  console.log(label.padEnd(30) + cells.map((cell) => cell.padStart(15)).join(''));
