/// <reference types="chrome" />
// Stays connected to chrome-cdp whenever that runs, and does what the person asks in the popup.
import { letGo, serve } from './calls.js';
import { dial, randomHex } from './pairing.js';
import { isBusy, paint, work } from './toolbar.js';

/**
 * @typedef {object} Sharing What chrome-cdp has on record about this profile.
 * @property {string[]} workspaces
 * @property {{tabId: number, note: string, waiting: boolean}[]} tabs
 *
 * @typedef {object} Kept What outlasts a restart.
 * @property {string} id
 * @property {boolean} withheld whether the person has taken everything back
 * @property {number} takenBackAt when they last did
 *
 * @typedef {object} View What the popup shows.
 * @property {string} id
 * @property {import('./toolbar.js').Status} status
 * @property {Sharing} [sharing]
 */

/** `Reception` allows for this when it waits for us. */
const KNOCK_MS = 500;

/** @type {Kept} */
const kept = { id: randomHex(4), withheld: false, takenBackAt: 0 };
/** @type {WebSocket | undefined} */
let socket;
/** @type {Sharing | undefined} */
let sharing;

const restored = chrome.storage.local.get().then((stored) => {
  return chrome.storage.local.set({ version: 1, ...Object.assign(kept, stored) });
});

/** @returns {View['status']} */
function status() {
  if (kept.withheld) return 'withheld';
  if (!socket) return 'off';
  if (sharing?.tabs.some((tab) => tab.waiting)) return 'waiting';
  return isBusy() ? 'running' : 'idle';
}

const repaint = () => paint(status());

async function introduce() {
  const { email } = await chrome.identity.getProfileUserInfo({ accountStatus: 'ANY' });
  return {
    id: kept.id,
    account: email,
    blank_page: chrome.runtime.getURL('blank.html'),
    user_agent: navigator.userAgent,
    build: chrome.runtime.getManifest().version_name,
    withheld: kept.withheld,
    taken_back_at: kept.takenBackAt,
  };
}

/** @param {string} call */
function begin(call) {
  if (kept.withheld && call !== 'runtime.reload') throw new Error('the person has taken it back');
  return call === 'debugger.sendCommand' ? work(repaint) : () => {};
}

/** @param {Sharing} latest */
function show(latest) {
  sharing = latest;
  repaint();
}

/**
 * @param {string} event
 * @param {object} about
 */
const tell = (event, about) => socket?.send(JSON.stringify({ event, args: [about] }));

/**
 * The next connection says how things stand.
 * @param {boolean} withheld
 */
async function withhold(withheld) {
  await restored;
  kept.withheld = withheld;
  if (withheld) {
    kept.takenBackAt = Date.now();
    tell('takenBack', { at: kept.takenBackAt });
  }
  socket?.close();
  repaint();
  await Promise.all([chrome.storage.local.set({ ...kept }), letGo()]);
}

/** @returns {Promise<View>} */
async function answer(/** @type {{ask: string, tabId?: number, workspace?: string}} */ request) {
  await restored;
  const { ask, tabId, workspace } = request;
  if (ask === 'lend') tell('lend', { tabId, workspace });
  if (ask === 'takeBack' || ask === 'allow') await withhold(ask === 'takeBack');
  return { id: kept.id, status: status(), sharing };
}

async function stayConnected() {
  await restored;
  await letGo(); // Of what a worker that was stopped had attached.
  for (;;) {
    repaint();
    socket = await dial(introduce).catch(() => undefined);
    if (socket) {
      repaint();
      await serve(socket, { begin, show });
      socket = sharing = undefined;
    } else {
      await new Promise((resolve) => setTimeout(resolve, KNOCK_MS));
    }
  }
}

chrome.runtime.onMessage.addListener((request, _, respond) => {
  answer(request).then(respond);
  return true;
});
// Cancel, on Chrome's bar that says who is debugging.
chrome.debugger.onDetach.addListener((_, reason) => {
  if (reason === 'canceled_by_user' && !kept.withheld) withhold(true);
});

// Chrome stops a worker that calls nothing for 30 s. If it stops this one even so, these start it.
setInterval(chrome.runtime.getPlatformInfo, 20_000);
chrome.alarms.create({ periodInMinutes: 0.5 });
chrome.alarms.onAlarm.addListener(repaint);
chrome.runtime.onStartup.addListener(repaint);

stayConnected();
