// Times every verb of ours on pages of three sizes, so that cost can be seen to grow linearly. The
// yardstick is the peer's click by name on the largest.
// usage: verbs.js BROWSER [shapes]    With `shapes`, on pages of other kinds instead.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { END, accounts, shapes } from './pages.js';
import { ROWS } from './rows.js';
import { withSession } from './session.js';
import { serve } from './site.js';
import { median, print } from './timing.js';
import { TOOLS } from './tools.js';

const DESK = `<label>Size <select id="size"><option>S<option>M<option>L</select></label>
<label><input type="checkbox" id="gift"> Gift</label> <label>Receipt <input type="file" id="receipt"></label>
<a download="ledger.txt" href="data:,ledger">Export</a> <input placeholder="Code" data-testid="code" id="code">
<b draggable="true" ondragstart="event.dataTransfer.setData('text', 'x')">Ticket</b>
<b ondragover="event.preventDefault()" ondrop="event.preventDefault(); seen.push('drop')">Tray</b>
<table aria-label="Hours"><tr><th>Who<th>Monday<tr><td>Ada<td><input id="hours"></table>
<script>var seen = [];
for (const type of ['click', 'dblclick', 'contextmenu', 'pointermove', 'keydown', 'wheel'])
  addEventListener(type, (event) => { if (type === 'contextmenu') event.preventDefault(); seen.push(type); });</script>`;
const RESET = `(seen = [], note.value = hours.value = receipt.value = '', size.value = 'S', gift.checked = false, scrollTo(0, 0), note.focus(), 1)`;
const SIZES = { small: 1, '5,000': 500, '50,000': 5000 };
const NAME = ['--by', 'name'];
const saw = (type) => `seen.includes('${type}')`;

/** Each has its words, and either what its output must match or what must then hold in the page. */
const VERBS = {
  snap: [['snap'], /Save/],
  'snap --json': [['snap', '--json'], new RegExp(END)],
  find: [['find', 'save button'], /Save/],
  grid: [['grid', 'Hours'], /Ada/],
  value: [['value', '--by', 'label', 'Size'], /S/],
  text: [['text', 'body'], new RegExp(END)],
  'text --article': [['text', '--article'], /\w/],
  html: [['html'], new RegExp(END)],
  'attr get': [['attr', 'get', '--by', 'testid', 'code', 'placeholder'], /Code/],
  inspect: [['inspect', ...NAME, 'Save'], /button/],
  count: [['count', '--by', 'text', 'Ticket'], /1/],
  'frame list': [['frame', 'list'], /127/],
  click: [['click', ...NAME, 'Save'], saw('click')],
  'click --by text': [['click', '--by', 'text', 'Ticket'], saw('click')],
  'click --at': [['click', '--at', '900,5'], saw('click')],
  dblclick: [['dblclick', ...NAME, 'Save'], saw('dblclick')],
  tripleclick: [['tripleclick', ...NAME, 'Save'], saw('dblclick')],
  rclick: [['rclick', ...NAME, 'Save'], saw('contextmenu')],
  hover: [['hover', ...NAME, 'Save'], saw('pointermove')],
  drag: [['drag', '--by', 'text', 'Ticket', '--to', 'Tray'], saw('drop')],
  key: [['key', 'a'], `note.value === 'a'`],
  type: [['type', ...NAME, 'Note', 'rent'], `note.value === 'rent'`],
  fill: [['fill', '--by', 'cell', 'Ada|Monday', '8'], `hours.value === '8'`],
  focus: [['focus', '--by', 'placeholder', 'Code'], 'document.activeElement === code'],
  select: [['select', 'Size', 'L'], `size.value === 'L'`],
  check: [['check', ...NAME, 'Gift'], 'gift.checked'],
  form: [['form', 'Note=rent', 'Gift=true'], `note.value === 'rent' && gift.checked`],
  scroll: [['scroll', 'h1', '--wheel', '--dy', '200'], `scrollY > 0 || ${saw('wheel')}`],
  upload: [['upload', '--by', 'label', 'Receipt', '~/receipt.txt'], 'receipt.files.length === 1'],
  download: [['download', ...NAME, 'Export', '-o', '~/ledger.txt'], /ledger/],
  'window info': [['window', 'info'], /\d/],
  'dialog status': [['dialog', 'status', '--json'], /"open":false/],
  'wait --text': [['wait', '--text', END], /text/],
  'wait --visible': [['wait', '--visible', '#save'], /visible/],
};

const [browserProgram, kind] = process.argv.slice(2);
const pages =
  kind === 'shapes'
    ? shapes(DESK)
    : Object.fromEntries(
        Object.entries(SIZES).map(([name, count]) => [name, accounts(count, DESK)]),
      );
const names = Object.keys(pages);
const origin = await serve(pages);
const [ours, peer] = TOOLS;

const yardstick = await withSession(browserProgram, peer, async (session) => {
  await session.run(session.tool.nav(`${origin}/${names.at(-1)}`));
  return median(session, ROWS['click by name'](session));
});

const figures = Object.fromEntries(Object.keys(VERBS).map((verb) => [verb, []]));
await withSession(browserProgram, ours, async (session) => {
  const { tool, run, read, home } = session;
  writeFileSync(join(home, 'receipt.txt'), 'receipt');
  await run(tool.attach);
  for (const name of names) {
    await run(tool.nav(`${origin}/${name}`));
    for (const [verb, [words, proof]] of Object.entries(VERBS)) {
      const check = async (output) =>
        assert(
          proof instanceof RegExp ? proof.test(output) : await read(proof),
          `${verb} on ${name}`,
        );
      figures[verb].push(
        await median(session, { before: () => read(RESET), command: () => words, check }, 7),
      );
    }
  }
});

print('ms, by page', ...names, 'peer / last');
for (const [verb, times] of Object.entries(figures)) {
  print(verb, ...times.map((ms) => ms.toFixed(1)), (yardstick / times.at(-1)).toFixed(0));
}
print("the peer's click by name", ...names.slice(1).map(() => ''), yardstick.toFixed(1));
