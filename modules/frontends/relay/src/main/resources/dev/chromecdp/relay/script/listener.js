// Reads the daemon's lines on a thread of its own, which runs even while a script is in a loop.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { parentPort, workerData } from 'node:worker_threads';
import { vanish } from './vanish.js';

const { blocking, arrived, folder } = workerData;

const end = () => vanish(folder);

createInterface({ input: createReadStream('', { fd: 0 }).on('error', end) })
  .on('close', end)
  .on('line', (line) => {
    const message = JSON.parse(line);
    (message.blocking ? blocking : parentPort).postMessage(message);
    if (message.blocking) {
      Atomics.store(arrived, 0, 1);
      Atomics.notify(arrived, 0);
    }
  });
