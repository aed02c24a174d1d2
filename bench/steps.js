// Times a session's line and a recipe's step beside a bare CDP round trip, and what a policy adds.
// usage: node --experimental-websocket steps.js BROWSER
import assert from 'node:assert/strict';

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from './cdp.js';
import { PAGES } from './pages.js';
import { withSession } from './session.js';
import { serve } from './site.js';
import { print } from './timing.js';
import { TOOLS } from './tools.js';

const ROUNDS = 9;
const COUNT = 200;
const EVALUATE = { expression: '++count', returnByValue: true };
const RAW = ['raw', 'Runtime.evaluate', JSON.stringify(EVALUATE)];
const CLICK = ['click', '--by', 'name', 'Save'];
const THREE_LEAVES = JSON.stringify({
  kind: 'and',
  children: [
    { kind: 'url', pattern: '/small$' },
    { kind: 'dom_text', selector: 'body', contains: 'Save' },
    { kind: 'dom_count', selector: 'button', op: 'gte', value: 1 },
  ],
});

const origin = await serve(PAGES);
await withSession(process.argv[2], TOOLS[0], async (session) => {
  const { tool, run, read, home } = session;
  const lines = async (words, count = COUNT, ...flags) =>
    run(['session', '--bail', ...flags], `${JSON.stringify(words)}\n`.repeat(count));
  await run(tool.attach);
  await run(tool.nav(`${origin}/small`));
  await read('window.count = 0');
  const socket = await connect(tool.flags[1]);
  mkdirSync(join(home, '.config/chrome-cdp'), { recursive: true });
  const config = join(home, '.config/chrome-cdp/config.toml');
  writeFileSync(
    join(home, 'steps.yaml'),
    JSON.stringify({ steps: Array(COUNT).fill({ run: RAW }) }),
  );

  const rows = {
    async 'bare CDP round trip'() {
      for (let i = 0; i < COUNT; i++) await socket.send('Runtime.evaluate', EVALUATE);
    },
    'line with no work': () => lines(['version']),
    'line with one round trip': () => lines(RAW),
    'step with one round trip': () => run(['recipe', 'run', 'steps', '--dir', home]),
    'line that evaluates': () => lines(['eval', 'document.title']),
    'line that asserts three leaves': () => lines(['assert', THREE_LEAVES]),
    'line that clicks': () => lines(CLICK),
    async 'the same under a policy'() {
      writeFileSync(config, '[policy]\nallow = ["127.0.0.1"]\ndeny = ["*.example.com"]\n');
      await lines(CLICK);
      rmSync(config);
    },
  };
  const times = Object.fromEntries(Object.keys(rows).map((label) => [label, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [label, row] of Object.entries(rows)) {
      const began = performance.now();
      await row();
      times[label].push((performance.now() - began) / COUNT);
    }
  }
  socket.close();
  assert.deepEqual(await read('[count, saves]'), [3 * ROUNDS * COUNT, 2 * ROUNDS * COUNT]);

  print('', 'ms', 'round trips');
  const medians = Object.values(times).map((all) => all.sort((a, b) => a - b)[ROUNDS >> 1]);
  Object.keys(rows).forEach((label, i) =>
    print(label, medians[i].toFixed(3), (medians[i] / medians[0]).toFixed(2)),
  );
  const [evaluates, asserts] = ['line that evaluates', 'line that asserts three leaves'].map(
    (label) => medians[Object.keys(rows).indexOf(label)],
  );
  print('three leaves, in evals', (asserts / evaluates).toFixed(2));
  for (const total of [10_000, 20_000, 30_000]) {
    await lines(RAW, 10_000);
    print(`daemon after ${total} lines, MB`, (await session.megabytes()).toFixed(0));
  }
});
