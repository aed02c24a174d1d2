// See scripts/soak. The verdict rests on what the site received, not on what the commands said.
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const [planned = 50_000, killSeconds = 20] = process.argv.slice(2).map(Number);
let total = planned;
process.on('SIGTERM', () => (total = 0)); // It then ends early, and still reports.
const CALLERS = 8;
const HANG_MS = 60_000;
const PROGRAM = join(import.meta.dirname, '../target/dist/bin/chrome-cdp');
// The request is synchronous, so the site has it before the click can be reported.
const PAGE = `<label>Note <input id=note></label><button>Send</button><script>
document.querySelector('button').onclick = () => {
  const request = new XMLHttpRequest();
  request.open('POST', '/sent' + location.search + '&note=' + note.value, false);
  request.send();
};</script>`;

const received = new Map();
const faults = [];
const outcomes = {};
const kills = { daemon: 0, tab: 0, browser: 0 };
const memory = [];
let begun = 0;
let lastKill = 0;

const site = createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url, 'http://site');
  if (pathname === '/sent') {
    const note = searchParams.get('note');
    received.set(note, (received.get(note) ?? 0) + 1);
    if (!note.startsWith(`${searchParams.get('caller')}-`))
      faults.push(`wrong tab: ${request.url}`);
  }
  response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE);
});
await once(site.listen(0, '127.0.0.1').unref(), 'listening');

const home = mkdtempSync(join(tmpdir(), 'soak-'));
const env = {
  PATH: process.env.PATH,
  HOME: home,
  CHROME_CDP_HEADLESS: '1',
  CHROME_CDP_TIMEOUT: '15s',
};
const pick = (items) => items[Math.floor(Math.random() * items.length)];

/** Gives the envelope. */
function run(...words) {
  return new Promise((resolve) => {
    execFile(PROGRAM, ['--json', ...words], { env, cwd: home, timeout: HANG_MS }, (error, out) => {
      const envelope = out.endsWith('}\n') ? JSON.parse(out) : { error: { code: 'no envelope' } };
      const code = error?.killed ? 'hang' : (envelope.error?.code ?? 'ok');
      outcomes[code] = (outcomes[code] ?? 0) + 1;
      if (['hang', 'no envelope', 'generic', 'usage'].includes(code))
        faults.push(`${words}: ${code} ${out}`);
      resolve(envelope);
    });
  });
}

/** Those that this run began, which all name its home folder. */
const processes = () =>
  execFileSync('ps', ['-eww', '-o', 'pid=,rss=,args='], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.includes(home))
    .map((line) => ({
      line,
      pid: parseInt(line),
      megabytes: Number(line.trim().split(/\s+/)[1]) / 1024,
    }));
const KINDS = {
  daemon: ({ line }) => line.includes('DaemonMain') && !line.includes('sh -c'),
  tab: ({ line }) => line.includes('--type=renderer'),
  browser: ({ line }) => line.includes('--user-data-dir') && !line.includes('--type='),
};

async function caller(name) {
  const url = `http://127.0.0.1:${site.address().port}/?caller=${name}`;
  const command = (...words) => (begun++, run('--session', name, ...words));
  const look = async (...words) => {
    const { ok, target } = await command(...words);
    if (ok && target.url.includes('caller=') && target.url !== url)
      faults.push(`${name} read ${target.url}`);
    return ok;
  };
  async function send() {
    const note = `${name}-${begun}`;
    const since = Date.now();
    if (!(await look('fill', '--by', 'label', 'Note', note))) return false;
    const { ok, error } = await command('click', '--by', 'name', 'Send');
    // A tab that is killed between the click and its handler has received it and done nothing.
    if (ok && !received.has(note) && lastKill < since) faults.push(`false success: ${note}`);
    if (error?.execution === 'not_started' && received.has(note))
      faults.push(`false failure: ${note}`);
    return ok;
  }
  const moves = [
    ...Array(6).fill(send),
    ...[
      ['snap'],
      ['text', 'body'],
      ['eval', 'note.value'],
      ['console'],
      ['net'],
      ['find', 'send button'],
    ].flatMap((words) => Array(2).fill(() => look(...words))),
    () => look('screenshot', '-o', `${name}.png`),
    () => look('nav', url),
    () => false,
  ];
  while (begun < total) {
    let well = (await command('open', url)).ok;
    while (well && begun < total) well = await pick(moves)();
    await command('close');
  }
}

async function mayhem() {
  while ((await sleep(Math.random() * 2000 * killSeconds, true, { ref: false })) && begun < total) {
    const now = processes();
    memory.push(...now.filter(KINDS.daemon).map(({ megabytes }) => Math.round(megabytes)));
    const kind = pick(['tab', 'tab', 'tab', 'daemon', 'browser']);
    const victim = pick(now.filter(KINDS[kind]));
    lastKill = Date.now();
    try {
      if (victim && process.kill(victim.pid, 'SIGKILL')) kills[kind]++;
    } catch {
      // It has just ended by itself.
    }
  }
}

const began = Date.now();
mayhem();
await Promise.all(Array.from({ length: CALLERS }, (_, i) => caller(`c${i}`)));
const seconds = Math.round((Date.now() - began) / 1000);
await run('daemon', 'stop');
for (let i = 0; i < 50 && processes().length > 0; i++) await sleep(100);
faults.push(...processes().map(({ line }) => `orphan: ${line.slice(0, 200)}`));
received.forEach((count, note) => count > 1 && faults.push(`done ${count} times: ${note}`));

console.log({ commands: begun, seconds, clicks: received.size, outcomes, kills });
console.log(`The daemon's memory before each kill, MB: ${memory.join(' ')}`);
console.log(
  faults.length
    ? `${faults.length} faults; its files are in ${home}:\n${faults.slice(0, 30).join('\n')}`
    : 'No faults.',
);
if (!faults.length) rmSync(home, { recursive: true, force: true, maxRetries: 10 });
process.exit(faults.length ? 1 : 0);
