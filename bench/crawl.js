// Crawls a site of script-rendered pages to Markdown beside Crawlee, then one ten times as large.
// usage: crawl.js BROWSER [PAGES [PAGES_FOR_MEMORY]]
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { withSession } from './session.js';
import { serve } from './site.js';
import { print } from './timing.js';
import { TOOLS } from './tools.js';

const [browserProgram, size = '500', large = String(size * 10)] = process.argv.slice(2);
const CONCURRENCY = '4';
const LINKS = 8;
const [ours] = TOOLS;

/** Each page is an empty shell, which fetches its text and links. */
function siteOf(count) {
  const pages = {};
  for (let n = 0; n < count; n++) {
    const below = Array.from({ length: LINKS }, (_, i) => n * LINKS + i + 1);
    const links = [0, ...below.filter((other) => other < count)];
    const words = `Words of page ${n}, <b>some</b> of them marked. `.repeat(8);
    pages[`data${n}`] =
      `<nav>${links.map((other) => `<a href="/page${other}">Page ${other}</a>`).join(' ')}</nav>` +
      `<main><h1>Drawn ${n}.</h1>${`<h2>Part</h2><p>${words}</p>`.repeat(10)}</main>`;
    pages[`page${n}`] = `<!doctype html><title>Page ${n}</title><body><script>
      fetch('/data${n}').then((r) => r.text()).then((html) => { document.body.innerHTML = html; });
      </script>`;
  }
  return pages;
}

const crawl = (origin, count) =>
  `crawl ${origin}/page0 --depth 9 --max-pages ${count} --concurrency ${CONCURRENCY}`.split(' ');

/** The seconds that a crawl takes from a cold start. It must have drawn every page. */
async function seconds(run) {
  const began = performance.now();
  const output = await run();
  const spent = (performance.now() - began) / 1000;
  assert.equal(new Set(output.match(/# Drawn \d+/g)).size, Number(size), output.slice(-1000));
  return spent;
}

const origin = await serve(siteOf(size));
const own = await withSession(browserProgram, ours, ({ run }) =>
  seconds(() => run(crawl(origin, size), undefined, 0)),
);
const peer = await withSession(browserProgram, ours, ({ tool }) =>
  seconds(async () => {
    const script = join(import.meta.dirname, 'crawlee.js');
    const words = [script, tool.flags[1], `${origin}/page0`, size, CONCURRENCY];
    return (await promisify(execFile)(process.execPath, words, { maxBuffer: Infinity })).stdout;
  }),
);
print('', 'chrome-cdp', 'Crawlee', 'ratio');
print(
  `${size} pages, ${CONCURRENCY} at once, s`,
  own.toFixed(1),
  peer.toFixed(1),
  (peer / own).toFixed(2),
);

if (large > 0) {
  const larger = await serve(siteOf(large));
  await withSession(browserProgram, ours, async ({ run, home, megabytes }) => {
    let ended = false;
    const crawling = run([...crawl(larger, large), '-o', home], undefined, 0).finally(
      () => (ended = true),
    );
    const written = () => readdirSync(home).filter((name) => name.endsWith('.md')).length;
    for (let fifth = 1; fifth <= 5; fifth++) {
      const count = Math.round((large * fifth) / 5);
      while (!ended && written() < count) await sleep(500);
      print(`daemon at ${count} pages, MB`, (await megabytes()).toFixed(0));
    }
    await crawling;
    assert.equal(written(), Number(large));
  });
}
