// Times Playwright through the relay beside Playwright connected to the browser itself.
// usage: relay.js BROWSER
import assert from 'node:assert/strict';
import { chromium } from 'playwright-core';
import { END, PAGES } from './pages.js';
import { withSession } from './session.js';
import { serve } from './site.js';
import { print } from './timing.js';
import { TOOLS } from './tools.js';

const ROUNDS = 5;
const origin = await serve(PAGES);

/** Each move, with how often a round makes it. */
const MOVES = {
  'goto, small': [4, (page) => page.goto(`${origin}/small`)],
  evaluate: [100, async (page, i) => assert.equal(await page.evaluate((n) => n + 1, i), i + 1)],
  fill: [20, (page, i) => page.getByLabel('Note').fill(`note ${i}`)],
  click: [10, (page) => page.getByRole('button', { name: 'Save' }).click()],
  screenshot: [3, (page) => page.screenshot()],
  'goto, table': [1, (page) => page.goto(`${origin}/table`)],
  'content, table': [3, async (page) => assert.ok((await page.content()).includes(END))],
};

/** A tab of its own each time, so that neither way pays for what the other has attached. */
async function round(url, times) {
  const browser = await chromium.connectOverCDP(url);
  const page = await browser.contexts()[0].newPage();
  for (const [name, [count, move]] of Object.entries(MOVES)) {
    const began = performance.now();
    for (let i = 0; i < count; i++) await move(page, i);
    (times[name] ??= []).push((performance.now() - began) / count);
    if (name === 'click') assert.equal(await page.evaluate('saves'), count);
  }
  await page.close();
  await browser.close();
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

await withSession(process.argv[2], TOOLS[0], async ({ tool, run }) => {
  const urls = [(await run(['relay'])).trim(), `http://127.0.0.1:${tool.flags[1]}`];
  const [relayed, direct] = [{}, {}];
  for (const url of urls) await round(url, {});
  for (let i = 0; i < ROUNDS; i++) {
    await round(urls[0], relayed);
    await round(urls[1], direct);
  }
  print('ms', 'relay', 'direct', 'ratio');
  const logs = Object.keys(MOVES).map((name) => {
    const [ours, theirs] = [median(relayed[name]), median(direct[name])];
    print(name, ours.toFixed(2), theirs.toFixed(2), (ours / theirs).toFixed(2));
    return Math.log(ours / theirs);
  });
  const mean = Math.exp(logs.reduce((sum, log) => sum + log) / logs.length);
  print('geometric mean', '', '', mean.toFixed(2));
});
