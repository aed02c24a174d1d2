// Rows, as in rows.js, for what shows a page whole or tells what it did.
import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const ENTRIES = 100;

/** `isWhole` judges the file that `command` writes. */
const file = (path, command, isWhole) => ({
  before: () => rmSync(path, { force: true }),
  command: () => command(path),
  check: () => assert(isWhole(readFileSync(path)), `${path} is cut short`),
});

/** Lists what the page did: `act` is its script for one entry, which shows `mark`. */
async function listing({ run, read }, words, act) {
  await run(words); // A tool may keep nothing until it is first asked.
  const marks = Array.from({ length: ENTRIES }, (_, i) => `entry-${i}-of`);
  await read(`${JSON.stringify(marks)}.map((mark) => { ${act} }).length`);
  return {
    command: () => words,
    check: (output) => marks.forEach((mark) => assert(output.includes(mark), `no ${mark}`)),
  };
}

export const CAPTURES = {
  async 'full page'({ tool, home, read }) {
    const height = await read('document.documentElement.scrollHeight');
    return file(join(home, 'page.png'), tool.fullPage, (png) => png.readUInt32BE(20) >= height);
  },
  pdf: ({ tool, home }) => file(join(home, 'page.pdf'), tool.pdf, (pdf) => pdf.includes('%%EOF')),
  console: (session) => listing(session, session.tool.console, 'console.log(mark)'),
  net: (session) =>
    listing(
      session,
      session.tool.net,
      "const x = new XMLHttpRequest(); x.open('GET', mark, false); x.send()",
    ),
};
