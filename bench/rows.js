// What is timed on each page. A row is given the session and the page's URL, and returns:
//   command(i)        the words of run number i, which is all that is timed
//   before(i)         optional: what must happen before it
//   check(output, i)  throws unless the run had its effect
import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { END } from './pages.js';

async function refOf({ tool, run }, role, name) {
  const line = (await run(tool.snap)).split('\n').find((line) => line.includes(`${role} "${name}`));
  return line.match(/\be\d+\b/)[0];
}

const clicks = ({ read }, words) => ({
  // The button moves, so that the pointer has to.
  before: (i) => read(`(save.style.translate = '${(i % 2) * 80}px', saves = 0)`),
  command: () => words,
  check: async () => assert.equal(await read('saves'), 1),
});

export const ROWS = {
  eval: ({ tool }) => ({
    command: (i) => tool.eval(`${i} * 3`),
    check: (output, i) => assert.equal(tool.value(output), i * 3),
  }),
  snap: ({ tool, read }) => ({
    before: (i) => read(`(note.value = 'draft ${i}.').length`),
    command: () => tool.snap,
    check: (output, i) =>
      assert(
        output.includes(`draft ${i}.`) && output.includes(END),
        'the snapshot is stale or cut',
      ),
  }),
  'click by ref': async (session) =>
    clicks(session, session.tool.clickRef(await refOf(session, 'button', 'Save'))),
  'click by name': (session) => clicks(session, session.tool.clickName('button', 'Save')),
  async fill(session) {
    const ref = await refOf(session, 'textbox', 'Note');
    return {
      command: (i) => session.tool.fill(ref, `rent ${i}`),
      check: async (_, i) => assert(await session.read(`note.value === 'rent ${i}'`)),
    };
  },
  screenshot({ tool, home }) {
    const file = (i) => join(home, `${i}.png`);
    return {
      before: (i) => rmSync(file(i), { force: true }),
      command: (i) => tool.screenshot(file(i)),
      check: (_, i) => assert.equal(readFileSync(file(i)).toString('latin1', 1, 4), 'PNG'),
    };
  },
  nav: ({ tool, read }, url) => ({
    command: (i) => tool.nav(`${url}?${i}`),
    check: async (_, i) =>
      assert(
        await read(`location.search === '?${i}' && document.body.textContent.includes('${END}')`),
      ),
  }),
};
