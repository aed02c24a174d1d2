// One tool with a headless browser and a home folder of its own.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

const FLAGS = [
  '--headless',
  '--window-size=1280,900',
  '--remote-debugging-port=0',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
];

async function debuggingPort(browser) {
  let log = '';
  for await (const text of browser.stderr
    .setEncoding('utf8')
    .iterator({ destroyOnReturn: false })) {
    const port = (log += text).match(/DevTools listening on ws:\/\/[^:]+:(\d+)\//)?.[1];
    if (port) return port;
  }
  throw new Error(`the browser did not start:\n${log}`);
}

/** Gives `work` a session, and removes every trace of it afterwards. */
export async function withSession(browserProgram, makeTool, work) {
  const home = mkdtempSync(join(tmpdir(), 'bench-'));
  const browser = spawn(
    browserProgram,
    [...FLAGS, `--user-data-dir=${home}/profile`, 'about:blank'],
    { stdio: ['ignore', 'ignore', 'pipe'] },
  );
  const ended = once(browser, 'close'); // Its helpers write to the profile after it has exited.
  try {
    const tool = makeTool(await debuggingPort(browser));
    browser.stderr.resume();
    await sleep(2000); // A browser that is still starting would be counted as the tool's cold start.
    const options = {
      env: { PATH: process.env.PATH, HOME: home },
      maxBuffer: Infinity,
    };
    const run = async (words, input, timeout = 180_000) => {
      const running = promisify(execFile)(tool.program, [...tool.flags, ...words], {
        ...options,
        timeout,
      });
      if (input) running.child.stdin.end(input);
      return (await running).stdout;
    };
    const session = {
      tool,
      home,
      env: options.env,
      run,
      read: async (code) => tool.value(await run(tool.eval(code))),
      megabytes: async () =>
        execFileSync('ps', ['-o', 'rss=', '-p', await tool.pid(session)]) / 1024,
    };
    try {
      return await work(session);
    } finally {
      await run(tool.stop);
    }
  } finally {
    browser.kill();
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
}
