// Measures each tool in turn, and prints the figures side by side.
// usage: main.js BROWSER [PAGE...]
import { setTimeout as sleep } from 'node:timers/promises';
import { CAPTURES } from './capture.js';
import { PAGES } from './pages.js';
import { ROWS } from './rows.js';
import { withSession } from './session.js';
import { serve } from './site.js';
import { median, print, timed } from './timing.js';
import { TOOLS } from './tools.js';

const [browserProgram, ...chosen] = process.argv.slice(2);
const pages = chosen.length ? chosen : Object.keys(PAGES);
if (!pages.every((page) => Object.hasOwn(PAGES, page))) {
  console.error(`The pages are: ${Object.keys(PAGES).join(', ')}.`);
  process.exit(2);
}

/** `rows` count towards the mean, and `other` figures do not. */
async function measure(session, origin) {
  const { tool, run } = session;
  const rows = {};
  const other = { 'cold start, ms': (await timed(session, tool.attach)).ms };
  for (const page of pages) {
    console.error(`${tool.name}: ${page}`);
    const url = `${origin}/${page}`;
    await run(tool.nav(url));
    await sleep(1000);
    const [figures, moves] = page === 'report' ? [other, CAPTURES] : [rows, ROWS];
    for (const [name, row] of Object.entries(moves)) {
      figures[`${page}: ${name}, ms`] = await median(session, await row(session, url));
    }
    other[`${page}: snapshot, KB`] = Buffer.byteLength(await run(tool.snap)) / 1000;
  }
  other['daemon memory at the end, MB'] = await session.megabytes();
  return { name: tool.name, rows, other };
}

function report(ours, peer) {
  print('', ours.name, peer.name, 'ratio');
  for (const part of ['rows', 'other']) {
    for (const [label, own] of Object.entries(ours[part])) {
      const theirs = peer[part][label];
      print(label, own.toFixed(1), theirs.toFixed(1), (theirs / own).toFixed(2));
    }
    console.log();
  }
  const logs = Object.entries(ours.rows).map(([label, own]) => Math.log(peer.rows[label] / own));
  if (!logs.length) return;
  const mean = Math.exp(logs.reduce((sum, log) => sum + log) / logs.length);
  print('geometric mean of the timings', '', '', mean.toFixed(2));
}

const origin = await serve(PAGES);

const results = [];
for (const tool of TOOLS) {
  results.push(await withSession(browserProgram, tool, (session) => measure(session, origin)));
}
report(...results);
