import { rmSync } from 'node:fs';

/**
 * Ends the process at once, from any thread, and leaves none of its files.
 * @param {string} folder
 */
export function vanish(folder) {
  try {
    rmSync(folder, { recursive: true, force: true });
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}
