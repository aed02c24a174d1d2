// Drives the server with the official SDK, and prints what it saw as JSON.
// usage: sdk-client.js VERSION TEXT ROOT (LAUNCHER | URL KEY)
import { pathToFileURL } from 'node:url';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const [version, text, root, where, key] = process.argv.slice(2);
const client = new Client(
  { name: 'tests', version: '1' },
  {
    capabilities: { roots: {}, sampling: {} },
    ...(version < '2026'
      ? { supportedProtocolVersions: [version] }
      : { versionNegotiation: { mode: { pin: version } } }),
  },
);
client.setRequestHandler('roots/list', () => ({ roots: [{ uri: pathToFileURL(root).href }] }));
client.setRequestHandler('sampling/createMessage', ({ params: { messages } }) => ({
  role: 'assistant',
  model: 'tests',
  content: {
    type: 'text',
    text: `${Buffer.from(messages[0].content.data, 'base64').subarray(1, 4)}: ${messages[1].content.text}`,
  },
}));
await client.connect(
  key
    ? new StreamableHTTPClientTransport(new URL(where), {
        requestInit: { headers: { Authorization: `Bearer ${key}` } },
      })
    : new StdioClientTransport({
        command: where,
        args: ['mcp', '--allow', '127.0.0.1', '--tools', 'full'],
        env: process.env,
      }),
);
const call = (name, args, options) =>
  client.callTool({ name: `chrome_cdp_${name}`, arguments: args }, options);

const seen = {
  version: client.getNegotiatedProtocolVersion(),
  tools: (await client.listTools()).tools.map((tool) => tool.name),
  typed: await call('type_text', { by: 'name', selector: 'Note', text, replace: true }),
  saved: await call('screenshot', { output: `${text}.png` }),
};

const assertion = { kind: 'image_qa', question: 'Is it saved?', expected_pattern: '^PNG: Is it' };
seen.asked = await call('assert', { assertion });
seen.expected = await call('click', { selector: '#t', expect: assertion });

// The key stays down until the call's first progress, at which it is cancelled.
const stop = new AbortController();
const onprogress = () => stop.abort();
await call('key', { keys: 'F2', hold: '14s' }, { signal: stop.signal, onprogress }).catch(() => {});
seen.progressed = stop.signal.aborted;
seen.released = await call('wait_for', { text: `released ${text}`, timeout: '5s' });

await client.close();
console.log(JSON.stringify(seen));
