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

const thread = (depth) =>
  depth ? `<div><p>Reply ${depth} <a href="#r${depth}">Answer</a>${thread(depth - 1)}</div>` : '';

const components = (count) => `<script>
const define = (tag, html) => customElements.define(tag, class extends HTMLElement {
  constructor() { super().attachShadow({ mode: 'open' }).innerHTML = html; }
});
define('x-button', '<style>button { border-radius: 4px }</style><button><slot></slot></button>');
define('x-card', '<section><h2><slot name="title"></slot></h2><slot></slot><x-button>Share</x-button></section>');
</script>${repeat(count, (i) => `<x-card><span slot="title">Card ${i}</span><x-button>Open ${i}</x-button></x-card>`)}`;

const SENTENCE =
  'The ledger was balanced at the close of each day, and <em>signed</em> by two clerks. ';
const chapter = (i) =>
  `<h2>Chapter ${i}</h2>${repeat(10, () => `<p>${SENTENCE.repeat(6)}<a href="#n${i}">Note ${i}</a></p>`)}`;

/** Every other one is of another site, and so in another process. */
const frames = (count) => `<script>
for (let i = 0; i < ${count}; i++)
  document.write(\`<iframe src="//\${i % 2 ? 'localhost' : '127.0.0.1'}:\${location.port}/framed"></iframe>\`);
</script>`;

const operation = (i) => [
  `/accounts/${i}`,
  { get: { tags: [`group ${i % 10}`], summary: `Read account ${i}`, responses: {} } },
];
const API = {
  openapi: '3.0.0',
  info: { title: 'Accounts', version: '1' },
  paths: Object.fromEntries(Array.from({ length: 200 }, (_, i) => operation(i))),
};
const SWAGGER_UI = `<link rel="stylesheet" href="/npm/swagger-ui-dist/swagger-ui.css"><div id="app"></div>
<script src="/npm/swagger-ui-dist/swagger-ui-bundle.js"></script>
<script>SwaggerUIBundle({ dom_id: '#app', validatorUrl: null, spec: ${JSON.stringify(API)} });</script>`;

/** What lies between the controls and the end, on pages that are neither tables nor cards. */
const SHAPES = {
  deep: repeat(10, () => thread(200)),
  components: components(1000),
  article: `<article>${repeat(100, chapter)}</article>`,
  frames: frames(20),
  app: SWAGGER_UI,
};

export const shapes = (above = '') =>
  Object.fromEntries(Object.entries(SHAPES).map(([name, html]) => [name, page(above + html)]));

export const FRAMED = { framed: `<h2>Branch</h2>${table(5)}` };

export const PAGES = {
  small: page(table(10)),
  table: page(table(2000)),
  huge: accounts(5000),
  report: page(table(300)),
  ...shapes(),
};
