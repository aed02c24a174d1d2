// The toolbar button's badge.

/** @typedef {keyof typeof BADGES} Status */
const BADGES = {
  off: { text: '', color: '#5f6368', title: 'not running' },
  idle: { text: 'ON', color: '#5f6368', title: 'idle' },
  running: { text: 'RUN', color: '#137333', title: 'running' },
  waiting: { text: 'WAIT', color: '#b05a00', title: 'waiting for you' },
  withheld: { text: 'OFF', color: '#b3261e', title: 'taken back' },
};

/** Commands come in bursts, and the badge should not flicker. */
const AFTERGLOW_MS = 1000;

/** @type {Status | undefined} */
let shown;
let calls = 0;
/** @type {number | undefined} */
let afterglow;

/** @param {Status} status */
export function paint(status) {
  if (status === shown) return;
  shown = status;
  const { text, color, title } = BADGES[status];
  chrome.action.setBadgeText({ text });
  chrome.action.setBadgeBackgroundColor({ color });
  chrome.action.setBadgeTextColor({ color: '#fff' });
  chrome.action.setTitle({ title: `chrome-cdp: ${title}` });
}

export const isBusy = () => calls > 0 || afterglow !== undefined;

/**
 * Counts as busy until a moment after the returned function is called.
 * @param {() => void} changed
 */
export function work(changed) {
  calls++;
  changed();
  return () => {
    calls--;
    clearTimeout(afterglow);
    afterglow = setTimeout(() => {
      afterglow = undefined;
      changed();
    }, AFTERGLOW_MS);
  };
}
