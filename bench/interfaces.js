// Times the main loop through each of our interfaces, beside the least that Chrome can be asked.
// usage: node --experimental-websocket interfaces.js BROWSER [PAGE...]
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from './cdp.js';
import { PAGES } from './pages.js';
import { ROWS } from './rows.js';
import { withSession } from './session.js';
import { serve } from './site.js';
import { median, print } from './timing.js';
import { TOOLS } from './tools.js';

/** A lasting process. `ask` writes to it, and gives what it prints up to `end`. */
function lasting({ env }, end, program, words) {
  const child = spawn(program, words, { env: { ...env, TERM: 'xterm' }, cwd: env.HOME });
  let printed = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (printed += text));
  return {
    type: (text) => child.stdin.write(text),
    async ask(text) {
      printed = '';
      child.stdin.write(text);
      while (!printed.includes(end)) await once(child.stdout, 'data');
      return printed;
    },
    close: () => (child.stdin.end(), once(child, 'close')),
  };
}

const quoted = (words) => words.map((word) => `'${word}'`).join(' ');

/** Our words for a move, as an MCP tool and its arguments. */
const AS_TOOL = {
  eval: (expression) => ['evaluate', { expression }],
  snap: () => ['snapshot', { budget: 0 }],
  click: (_, by, ...rest) => ['click', { by, selector: rest.at(-1), role: rest.at(-2) }],
  fill: (_, by, selector, text) => ['type_text', { by, selector, text, replace: true }],
  screenshot: (_, output) => ['screenshot', { output }],
  nav: (url) => ['navigate', { url }],
};

/** Each gives `run(words)`, whose output is as the shell's, and perhaps `prepare(words)` and `close()`. */
const INTERFACES = {
  shell: ({ run }) => ({ run }),
  session(session) {
    const { tool } = session;
    const { ask, close } = lasting(session, '\n', tool.program, [...tool.flags, 'session']);
    async function run(words) {
      const envelope = await ask(`${JSON.stringify(words)}\n`);
      return words[0] === 'eval' ? JSON.stringify(JSON.parse(envelope).result.value) : envelope;
    }
    return { run, close };
  },
  async REPL(session) {
    const command = `stty cols 200 rows 100000; ${quoted([session.tool.program, ...session.tool.flags, 'repl'])}`;
    // A prompt begins by turning bracketed paste on.
    const { ask, type, close } = lasting(session, '\x1b[?2004h', 'script', [
      '-qc',
      command,
      '/dev/null',
    ]);
    await ask('');
    return {
      prepare: (words) => (type(quoted(words)), sleep(100)),
      run: async () => (await ask('\r')).replace(/^.*value: (\d+).*$/s, '$1'),
      close,
    };
  },
  MCP(session) {
    const { tool } = session;
    const words = [
      ...tool.flags,
      'mcp',
      '--allow',
      '127.0.0.1',
      '--allow',
      'localhost',
      '--allow-eval',
    ];
    const { ask, close } = lasting(session, '\n', tool.program, words);
    async function run([verb, ...rest]) {
      const [name, given] = AS_TOOL[verb](...rest);
      const params = { name: `chrome_cdp_${name}`, arguments: given };
      const call = { jsonrpc: '2.0', id: 1, method: 'tools/call', params };
      const { result } = JSON.parse(await ask(`${JSON.stringify(call)}\n`));
      return verb === 'eval' ? String(result.structuredContent.value) : result.content[0].text;
    }
    return { run, close };
  },
  /** It finds nothing, checks nothing and reads nothing back, and has no snapshot. */
  async 'bare CDP'({ tool }) {
    const { send, event, close } = await connect(tool.flags[1]);
    const evaluate = async (expression) =>
      (await send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
    await send('Page.enable');
    const MOVES = {
      eval: async (expression) => String(await evaluate(expression)),
      async click() {
        const { x, y } = await evaluate('save.getBoundingClientRect().toJSON()');
        const at = { x: x + 5, y: y + 5, button: 'left', clickCount: 1 };
        await Promise.all(
          ['mousePressed', 'mouseReleased'].map((type) =>
            send('Input.dispatchMouseEvent', { type, ...at }),
          ),
        );
      },
      async fill(...words) {
        await evaluate('note.focus(), note.select()');
        await send('Input.insertText', { text: words.at(-1) });
      },
      async screenshot(_, file) {
        const { data } = await send('Page.captureScreenshot', { optimizeForSpeed: true });
        writeFileSync(file, data, 'base64');
      },
      nav: (url) => Promise.all([event('Page.loadEventFired'), send('Page.navigate', { url })]),
    };
    return { run: ([verb, ...rest]) => MOVES[verb](...rest), lacks: 'snap', close };
  },
};

const [browserProgram, ...chosen] = process.argv.slice(2);
const origin = await serve(PAGES);
await withSession(browserProgram, TOOLS[0], async (session) => {
  await session.run(session.tool.attach);
  const ways = [];
  for (const open of Object.values(INTERFACES)) ways.push(await open(session));
  print('ms', ...Object.keys(INTERFACES));
  for (const page of chosen.length ? chosen : ['small', 'table']) {
    assert(Object.hasOwn(PAGES, page), `The pages are: ${Object.keys(PAGES).join(', ')}.`);
    const url = `${origin}/${page}`;
    await session.run(session.tool.nav(url));
    await sleep(1000);
    for (const [name, row] of Object.entries(ROWS)) {
      const cells = [];
      for (const way of ways)
        cells.push(
          way.lacks === name ? '' : (await median(way, await row(session, url))).toFixed(1),
        );
      print(`${page}: ${name}`, ...cells);
    }
  }
  for (const way of ways) await way.close?.();
});
