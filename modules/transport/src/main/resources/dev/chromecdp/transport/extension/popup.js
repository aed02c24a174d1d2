// Shows what is being driven, lends the tab in front, and takes everything back.

const SENTENCES = {
  off: 'Not running. Any chrome-cdp command starts it.',
  idle: 'Connected, and idle.',
  running: 'Running a command.',
  waiting: 'Waiting for you.',
  withheld: 'You have taken everything back. Commands are refused.',
};

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const choice = /** @type {HTMLSelectElement} */ (part('workspace'));

/**
 * @param {string} tag
 * @param {...(string | Node)} content
 */
function make(tag, ...content) {
  const element = document.createElement(tag);
  element.append(...content);
  return element;
}

/** @param {object} request */
async function ask(request) {
  /** @type {import('./worker.js').View} */
  const { id, status, sharing } = await chrome.runtime.sendMessage(request);
  const titles = new Map((await chrome.tabs.query({})).map((tab) => [tab.id, tab.title]));
  const workspaces = sharing?.workspaces ?? [];
  part('profile').textContent = `profile ${id}`;
  if (part('status').textContent !== SENTENCES[status]) {
    part('status').textContent = SENTENCES[status];
  }
  part('tabs').replaceChildren(
    ...(sharing?.tabs ?? []).map(({ tabId, note }) =>
      make('li', make('span', titles.get(tabId) || 'Untitled'), make('small', note)),
    ),
  );
  part('tabs').hidden = !sharing?.tabs.length;
  if (Array.from(choice.options, (option) => option.value).join() !== workspaces.join()) {
    choice.replaceChildren(...workspaces.map((name) => new Option(name)));
  }
  part('lending').hidden = !workspaces.length;
  part('takeBack').hidden = status === 'withheld';
  part('allow').hidden = status !== 'withheld';
}

part('lending').onsubmit = async (event) => {
  event.preventDefault();
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  await ask({ ask: 'lend', tabId: tab.id, workspace: choice.value });
};
part('takeBack').onclick = () => ask({ ask: 'takeBack' });
part('allow').onclick = () => ask({ ask: 'allow' });

ask({ ask: 'view' });
setInterval(ask, 300, { ask: 'view' });
