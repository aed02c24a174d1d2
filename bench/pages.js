// The pages that are measured. Each has a field #note, a button #save that counts its clicks, and
// the text END at the bottom, by which a snapshot shows that it is whole.

export const END = 'End of the ledger';

const repeat = (count, part) => Array.from({ length: count }, (_, i) => part(i + 1)).join('\n');

const page = (content) => `<!doctype html>
<title>Ledger</title>
<nav>${repeat(6, (i) => `<a href="#${i}">Section ${i}</a>`)}</nav>
<h1>Ledger</h1>
<label>Note <input id="note"></label>
<button id="save" onclick="saves++">Save</button>
<script>var saves = 0;</script>
${content}
<p>${END}</p>`;

const table = (rows) => `<table>
<tr><th>Entry<th>Payee<th>Amount<th>Action
${repeat(rows, (i) => `<tr><td><a href="#e${i}">Entry ${i}</a><td>Payee ${i % 97}<td>${i * 3}.50<td><button>Void ${i}</button>`)}
</table>`;

// Ten elements each.
const card = (i) =>
  `<div><div><h2>Account ${i}</h2></div><div><p><b>Open</b> since <i>${1990 + (i % 30)}</i></p></div><ul><li><a href="#a${i}">Statement ${i}</a></ul></div>`;

export const accounts = (count, above = '') => page(above + repeat(count, card));

export const PAGES = {
  small: page(table(10)),
  table: page(table(2000)),
  huge: accounts(5000),
  report: page(table(300)),
};
