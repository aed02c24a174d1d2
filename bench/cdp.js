// A bare connection to a browser's first tab: what Chrome takes with nothing of ours in between.
import { once } from 'node:events';

export async function connect(port) {
  const tabs = await (await fetch(`http://127.0.0.1:${port}/json`)).json();
  const socket = new WebSocket(tabs.find((tab) => tab.type === 'page').webSocketDebuggerUrl);
  await once(socket, 'open');
  const waiting = new Map();
  const next = (key) => new Promise((resolve) => waiting.set(key, resolve));
  socket.onmessage = ({ data }) => {
    const { id, method, result } = JSON.parse(data);
    waiting.get(id ?? method)?.(result);
    waiting.delete(id ?? method);
  };
  let last = 0;
  return {
    event: next,
    send(method, params) {
      socket.send(JSON.stringify({ id: ++last, method, params }));
      return next(last);
    },
    close: () => socket.close(),
  };
}
