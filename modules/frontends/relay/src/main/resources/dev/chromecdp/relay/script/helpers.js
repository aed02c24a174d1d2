// What the code has besides Playwright. All but ariaSnapshot are our own verbs.
import { randomUUID } from 'node:crypto';
import { askNow, verb } from './line.js';

/** @import { Locator, Page } from 'playwright-core' */

/** Finds the element that the daemon has put under a key. It runs in the page. */
export const REF_ENGINE = () => ({
  /** @type {(root: Node, key: string) => Element[]} */
  queryAll(_root, key) {
    const element = Reflect.get(globalThis, Symbol.for('chrome-cdp'))?.[key]?.deref();
    return element?.isConnected ? [element] : [];
  },
});

/** @type {WeakMap<Page, string>} */
const ids = new WeakMap();

/**
 * The id of a page's tab, or '' if it has closed.
 * @param {Page} page
 */
export async function identify(page) {
  try {
    if (!ids.has(page)) {
      const session = await page.context().newCDPSession(page);
      ids.set(page, (await session.send('Target.getTargetInfo')).targetInfo.targetId);
      session.detach().catch(() => {});
    }
  } catch {
    // It has just closed.
  }
  return ids.get(page) ?? '';
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {Record<string, unknown>} flags One that is undefined or false is left out.
 * @param {string[]} [rest]
 * @param {number} [timeout]
 */
async function on(page, name, flags, rest = [], timeout = undefined) {
  const words = Object.entries({ ...flags, target: (await identify(page)) || 'closed' })
    .filter(([, value]) => value !== undefined && /** @type {unknown} */ (value) !== false)
    .map(([flag, value]) => `--${flag}=${value}`);
  return verb([name, ...words, '--', ...rest], timeout);
}

/**
 * @param {Page} page
 * @param {string | Locator} field CSS, a ref or a locator.
 * @param {unknown} value
 * @returns {Promise<string>} What the field now holds.
 */
async function fill(page, field, value) {
  if (typeof field === 'string') {
    return (await on(page, 'fill', { by: 'css', pierce: true }, [field, String(value)])).result
      .value;
  }
  const mark = `data-${randomUUID()}`;
  const element = /** @type {import('playwright-core').ElementHandle<Element>} */ (
    await field.elementHandle()
  );
  await element.evaluate((found, name) => found.setAttribute(name, ''), mark);
  try {
    return await fill(field.page(), `[${mark}]`, value);
  } finally {
    await element.evaluate((found, name) => found.removeAttribute(name), mark).catch(() => {});
    await element.dispose();
  }
}

/**
 * Playwright's outline, in which it would print passwords, bare or quoted.
 * @param {Locator} target
 * @param {number} timeout
 */
async function outline(target, timeout) {
  const text = await target.ariaSnapshot({ timeout });
  const passwords = await target
    .locator(':scope[type=password i], input[type=password i]')
    .evaluateAll((fields) => fields.map((field) => String(Reflect.get(field, 'value'))));
  return passwords
    .map((password) => password.trim().replace(/\s+/g, ' '))
    .flatMap((password) => (password ? [password, JSON.stringify(password)] : []))
    .reduce((rest, form) => rest.replaceAll(`: ${form}\n`, ': ••••••\n'), `${text}\n`)
    .trimEnd();
}

/** @type {Page | undefined} The page of the latest snapshot, if the code named one. */
let seen;

/** @param {Page} current */
export const helpers = (current) => ({
  /** @param {{page?: Page, within?: string, interactive?: boolean, depth?: number, diff?: boolean, budget?: number, timeout?: number}} options */
  async snapshot({ page, within, interactive, depth, diff, budget = 20_000, timeout } = {}) {
    seen = page;
    return (
      await on(
        page ?? current,
        'snap',
        { within, interactive, depth, diff, budget: budget || 2 ** 30 },
        [],
        timeout,
      )
    ).text;
  },

  /** @param {string} ref */
  ref(ref) {
    const page = seen && !seen.isClosed() ? seen : current;
    /** @type {string[]} */
    const keys = askNow({ ref: String(ref), tab: ids.get(page) }).result;
    const [outer, ...inner] = keys.map((key) => `chrome-cdp=${key}`);
    return inner
      .reduce((frame, key) => frame.contentFrame().locator(key), page.locator(outer))
      .describe(ref);
  },

  /** @type {(message: string, options?: {page?: Page, timeoutMs?: number}) => Promise<void>} */
  async handoff(message, { page = current, timeoutMs = 600_000 } = {}) {
    await on(page, 'handoff', { timeout: `${timeoutMs}ms` }, [message]);
  },

  /** @param {{page?: Page, path?: string}} options */
  async screenshotWithLabels({ page, path } = {}) {
    seen = page;
    const { result, image } = await on(page ?? current, 'screenshot', {
      annotate: true,
      output: path,
    });
    const { width, height, annotations: labels } = result;
    return {
      path: result.path,
      image: image && !path ? Buffer.from(image, 'base64') : undefined,
      size: { width, height },
      labelCount: labels.length,
      labels,
    };
  },

  /** @type {(target?: string | Locator, options?: {timeout?: number}) => Promise<string>} */
  ariaSnapshot: (target = 'body', { timeout = 5000 } = {}) =>
    outline(typeof target === 'string' ? current.locator(target) : target, timeout),

  /** @type {(field: string | Locator, value: unknown) => Promise<string>} */
  fillInput: (field, value) => fill(current, field, value),

  /** @type {(page: Page, fields: {selector: string | Locator, value: unknown}[] | Record<string, unknown>) => Promise<string[]>} */
  async fillInputs(page, fields) {
    const list = Array.isArray(fields)
      ? fields
      : Object.entries(fields).map(([selector, value]) => ({ selector, value }));
    const held = [];
    for (const { selector, value } of list) held.push(await fill(page, selector, value));
    return held;
  },
});
