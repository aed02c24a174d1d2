// The command line of each tool for each move. The first tool is ours.
import { chmodSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');

const chromeCdp = (port) => ({
  name: 'chrome-cdp',
  program: join(ROOT, 'target/dist/bin/chrome-cdp'),
  flags: ['--port', port],
  attach: ['use', '@1'],
  nav: (url) => ['nav', url],
  eval: (code) => ['eval', code],
  value: (output) => JSON.parse(output.replace(/^.*?value: /, '')),
  snap: ['snap', '--budget', '0'],
  clickRef: (ref) => ['click', '--by', 'ref', ref],
  clickName: (role, name) => ['click', '--by', 'name', '--role', role, name],
  fill: (ref, text) => ['fill', '--by', 'ref', ref, text],
  screenshot: (file) => ['screenshot', '-o', file],
  fullPage: (file) => ['screenshot', '--full-page', '-o', file],
  pdf: (file) => ['pdf', '-o', file],
  console: ['console'],
  net: ['net'],
  stop: ['daemon', 'stop'],
  pid: async ({ run }) => JSON.parse(await run(['daemon', 'status', '--json'])).result.pid,
});

function agentBrowser(port) {
  // The native program, not the Node script that npm puts before it.
  const file = `agent-browser-${process.platform}-${process.arch}`;
  const program = join(ROOT, 'target/bench/node_modules/agent-browser/bin', file);
  chmodSync(program, 0o755);
  return {
    name: 'agent-browser',
    program,
    flags: ['--cdp', port],
    attach: ['get', 'url'],
    nav: (url) => ['open', url],
    eval: (code) => ['eval', code],
    value: (output) => JSON.parse(output),
    snap: ['snapshot'],
    clickRef: (ref) => ['click', `@${ref}`],
    clickName: (role, name) => ['find', 'role', role, 'click', '--name', name],
    fill: (ref, text) => ['fill', `@${ref}`, text],
    screenshot: (file) => ['screenshot', file],
    fullPage: (file) => ['screenshot', '--full', file],
    pdf: (file) => ['pdf', file],
    console: ['console'],
    net: ['network', 'requests'],
    stop: ['close'],
    pid({ home }) {
      const folder = join(home, '.agent-browser');
      const name = readdirSync(folder).find((name) => name.endsWith('.pid'));
      return Number(readFileSync(join(folder, name), 'utf8'));
    },
  };
}

export const TOOLS = [chromeCdp, agentBrowser];
