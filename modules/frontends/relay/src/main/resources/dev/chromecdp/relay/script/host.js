// Runs each piece of a session's code against one lasting connection to the relay.
// usage: host.js PLAYWRIGHT_FOLDER
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { format, stripVTControlCharacters } from 'node:util';
import { compileFunction } from 'node:vm';
import { watch } from './changes.js';
import { helpers, identify, REF_ENGINE } from './helpers.js';
import { end, folder, log, remaining, serve } from './line.js';
import { plain } from './value.js';

/** @import { Browser, BrowserContext, Page } from 'playwright-core' */
/** @import { Job } from './line.js' */

const IDLE_MS = 30 * 60_000;
/** Playwright gives up this much sooner than we do, since its error says what it waited for. */
const MARGIN_MS = 400;
const MODULES = ['crypto', 'fs', 'os', 'path', 'url', 'util'];

const load = createRequire(import.meta.url);
/** @type {typeof import('playwright-core')} */
const { chromium, selectors } = load(process.argv[2]);
const state = {};
const registered = selectors.register('chrome-cdp', REF_ENGINE);
/** @type {Browser | undefined} */
let browser;
/** @type {NodeJS.Timeout | undefined} */
let idle;
let chosenTimeout = Infinity;
let keepTime = () => {};

/** @param {string} url */
async function connect(url) {
  await registered;
  const connected = await chromium.connectOverCDP(url, {
    artifactsDir: folder,
    isLocal: true,
    timeout: 0,
  });
  const [context] = connected.contexts();
  // Without a listener, Playwright would dismiss the person's dialogs between two runs.
  context.on('dialog', () => {});
  const setTimeout = context.setDefaultTimeout.bind(context);
  keepTime = () => setTimeout(Math.max(1, Math.min(chosenTimeout, remaining() - MARGIN_MS)));
  context.setDefaultTimeout = (ms) => {
    chosenTimeout = ms || Infinity;
    keepTime();
  };
  // The code may not end what later code needs.
  connected.close = context.close = async () => {};
  return connected.on('disconnected', end);
}

/**
 * The relay hands over a tab a moment after it is named.
 * @param {BrowserContext} context
 * @param {string} tab
 * @returns {Promise<Page>}
 */
async function find(context, tab) {
  while (remaining() > MARGIN_MS) {
    for (const page of context.pages()) if ((await identify(page)) === tab) return page;
    await context.waitForEvent('page', { timeout: 100 }).catch(() => {});
  }
  throw Object.assign(new Error('the tab does not answer'), { name: 'TimeoutError' });
}

/**
 * One expression gives its value. The code may declare any name, ours included.
 * @param {string} code
 * @param {string[]} names
 */
function compile(code, names) {
  const make = (/** @type {string} */ body) =>
    compileFunction(`return (async () => ${body})()`, names, { filename: 'code' });
  try {
    return make(`(${code.trimEnd().replace(/;$/, '')}\n)`);
  } catch {
    try {
      return make(`{${code}\n}`);
    } catch (error) {
      throw Object.assign(/** @type {Error} */ (error), { name: 'unparsed' });
    }
  }
}

/** @param {any} error */
function describe(error) {
  return {
    name: String(error?.name ?? 'Error'),
    message: stripVTControlCharacters(String(error?.message ?? format(error))).trim(),
    line: Number(/(?:^|[ (])code:(\d+)/.exec(error?.stack)?.[1] ?? 0),
  };
}

/** @param {Job} job */
async function run({ code, url, tab, directory, variables, onDialog }) {
  clearTimeout(idle);
  const clock = setInterval(() => keepTime(), 50);
  let changes = async () => ({});
  let outcome;
  try {
    process.chdir(directory);
    process.env = { ...variables };
    browser ??= await connect(url);
    const [context] = browser.contexts();
    keepTime();
    const page = await find(context, tab);
    const require = createRequire(join(directory, 'code.js'));
    const modules = Object.fromEntries(MODULES.map((name) => [name, load(`node:${name}`)]));
    const given = { page, context, browser, state, require, ...modules, ...helpers(page) };
    const compiled = compile(code, Object.keys(given));
    changes = watch(page, onDialog);
    outcome = { value: plain(await compiled(...Object.values(given))) };
  } catch (error) {
    outcome = { error: describe(error) };
  }
  clearInterval(clock);
  idle = setTimeout(end, IDLE_MS);
  return { ...outcome, changes: await changes() };
}

for (const level of /** @type {const} */ (['debug', 'log', 'info', 'warn', 'error'])) {
  console[level] = (...parts) => log('script', level, format(...parts));
}
// What the code leaves unawaited must not take the state with it.
process.on('uncaughtException', (error) =>
  log('script', 'error', `uncaught: ${describe(error).message}`),
);
// Node's own way out would wait for the listener's read.
process.on('exit', end);
serve(run, () => keepTime());
