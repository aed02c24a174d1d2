// The main loop through the extension, beside the same over a debugging port. Fails above 2x.
// usage: extension.js BROWSER
import { once } from 'node:events';
import { PAGES } from './pages.js';
import { ROWS } from './rows.js';
import { withSession } from './session.js';
import { serve } from './site.js';
import { median, print } from './timing.js';
import { TOOLS } from './tools.js';

const MOST = 2;
const [chromeCdp] = TOOLS;

async function loadExtension({ run }, port) {
  const { path } = JSON.parse(await run(['extension', 'path', '--json'])).result;
  const about = await (await fetch(`http://127.0.0.1:${port}/json/version`)).json();
  const socket = new WebSocket(about.webSocketDebuggerUrl);
  await once(socket, 'open');
  socket.send(JSON.stringify({ id: 1, method: 'Extensions.loadUnpacked', params: { path } }));
  const [{ data }] = await once(socket, 'message');
  socket.close();
  if (JSON.parse(data).error) throw new Error(`the extension was not loaded: ${data}`);
}

function measure(origin, viaExtension) {
  const tool = (port) => ({
    ...chromeCdp(port),
    port,
    ...(viaExtension && { flags: ['--via', 'extension'] }),
  });
  return withSession(process.argv[2], tool, async (session) => {
    if (viaExtension) await loadExtension(session, session.tool.port);
    await session.run(session.tool.attach);
    const figures = {};
    for (const page of ['small', 'table']) {
      const url = `${origin}/${page}`;
      await session.run(session.tool.nav(url));
      for (const [name, row] of Object.entries(ROWS)) {
        figures[`${page}: ${name}, ms`] = await median(session, await row(session, url));
      }
    }
    return figures;
  });
}

const origin = await serve(PAGES);
const direct = await measure(origin, false);
const extension = await measure(origin, true);

print('', 'direct', 'extension', 'ratio');
for (const [label, ms] of Object.entries(direct)) {
  const ratio = extension[label] / ms;
  print(label, ms.toFixed(1), extension[label].toFixed(1), ratio.toFixed(2));
  if (ratio > MOST) process.exitCode = 1;
}
