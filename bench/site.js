import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { FRAMED } from './pages.js';

const PACKAGES = join(import.meta.dirname, '../target/bench/node_modules');

/** Serves each page under its key, and npm's packages under /npm, on loopback. Gives the origin. */
export async function serve(pages) {
  const site = createServer((request, response) => {
    const path = new URL(request.url, 'http://site').pathname.slice(1);
    if (path.startsWith('npm/')) {
      response.setHeader('content-type', path.endsWith('.css') ? 'text/css' : 'text/javascript');
      response.end(readFileSync(join(PACKAGES, path.slice('npm/'.length))));
      return;
    }
    const html = pages[path] ?? FRAMED[path];
    response.writeHead(html ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' }).end(html);
  });
  await once(site.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${site.address().port}`;
}
