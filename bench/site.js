import { once } from 'node:events';
import { createServer } from 'node:http';

/** Serves each page under its key, on loopback, and gives the origin. */
export async function serve(pages) {
  const site = createServer((request, response) => {
    const html = pages[request.url.slice(1).split('?')[0]];
    response.writeHead(html ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' }).end(html);
  });
  await once(site.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${site.address().port}`;
}
