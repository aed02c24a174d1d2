// Carries calls and events of Chrome's extension API over a socket. What they mean is up to Java.

const CARRIED =
  /^(debugger|downloads|tabGroups|tabs|webNavigation|windows)\.\w+$|^runtime\.reload$/;

/**
 * The tab that opened each tab. Chrome tells only at the time, when we may not be connected.
 * @type {Map<number, number>}
 */
const openers = new Map();
chrome.webNavigation.onCreatedNavigationTarget.addListener(({ tabId, sourceTabId }) => {
  openers.set(tabId, sourceTabId);
});
chrome.tabs.onRemoved.addListener((tabId) => openers.delete(tabId));

/**
 * The object that has a function or an event such as "tabs.create", and its name there.
 * @param {string} path
 * @returns {[any, string]}
 */
function locate(path) {
  if (!CARRIED.test(path)) throw new Error(`the extension does not carry ${path}`);
  const [api, name] = path.split('.');
  return [Reflect.get(chrome, api), name];
}

/**
 * Answers calls until the socket closes, and then lets go of every tab.
 * @param {WebSocket} socket
 * @param {object} host
 * @param {(path: string) => () => void} host.begin is told of each call, and may throw
 * @param {(sharing: any) => void} host.show
 */
export async function serve(socket, { begin, show }) {
  /** @type {(() => void)[]} */
  const listening = [];
  /** @param {object} message */
  const send = (message) =>
    socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));

  /** @param {string} event */
  function listen(event) {
    const [api, name] = locate(event);
    const forward = (/** @type {unknown[]} */ ...args) => void send({ event, args });
    api[name].addListener(forward);
    listening.push(() => api[name].removeListener(forward));
  }

  /**
   * @param {string} path
   * @param {any[]} args
   * @param {(result: unknown, error?: string) => void} answer
   */
  function run(path, args, answer) {
    if (path === 'listen') return answer(listen(args[0]));
    if (path === 'show') return answer(show(args[0]));
    if (path === 'openers') return answer([...openers]);
    const [api, name] = locate(path);
    if (path === 'runtime.reload') return answer(api[name]());
    // With a promise, an answer could be overtaken by the events that came after it.
    api[name](...args, (/** @type {unknown} */ result) =>
      answer(result, chrome.runtime.lastError?.message),
    );
  }

  socket.onmessage = ({ data }) => {
    const { id, call, args } = JSON.parse(data);
    let end = () => {};
    try {
      end = begin(call);
      run(call, args, (result, error) => {
        end();
        send({ id, result, error });
      });
    } catch (error) {
      end();
      send({ id, error: /** @type {Error} */ (error).message });
    }
  };
  await new Promise((resolve) => socket.addEventListener('close', resolve));
  listening.forEach((stop) => stop());
  await letGo();
}

/** Chrome does not say who is attached to a tab, and detaches only us. */
export async function letGo() {
  const attached = (await chrome.debugger.getTargets()).filter((target) => target.attached);
  await Promise.allSettled(attached.map(({ id }) => chrome.debugger.detach({ targetId: id })));
}
