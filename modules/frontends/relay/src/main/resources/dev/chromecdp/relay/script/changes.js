// What a piece of code sets off in its pages.
import { identify } from './helpers.js';
import { log } from './line.js';

/** @import { ConsoleMessage, Dialog, Download, Page, WebError } from 'playwright-core' */

const MOST_ERRORS = 5;

/**
 * Listens until the function that it gives is called, which tells what happened.
 * @param {Page} page
 * @param {string} [onDialog] How to answer a dialog that the code does not listen for.
 */
export function watch(page, onDialog) {
  const context = page.context();
  const before = page.url();
  const known = new Set(context.pages());
  /** @type {string[]} */
  const errors = [];
  /** @type {{name: string, url: string} | undefined} */
  let download;
  // A page's earlier messages are told again when Playwright first meets it.
  const began = Date.now();

  /** @type {[any, string, (event: any) => void][]} */
  const listeners = [
    [
      context,
      'console',
      (/** @type {ConsoleMessage} */ message) => {
        if (message.timestamp() >= began)
          log('page', message.type().replace('warning', 'warn'), message.text());
      },
    ],
    [
      context,
      'weberror',
      (/** @type {WebError} */ thrown) => {
        if (errors.length < MOST_ERRORS) errors.push(String(thrown.error()));
      },
    ],
    [context, 'dialog', (/** @type {Dialog} */ dialog) => answer(dialog, onDialog)],
    [
      page,
      'download',
      (/** @type {Download} */ file) => {
        download = { name: file.suggestedFilename(), url: file.url() };
      },
    ],
  ];
  for (const [source, event, listener] of listeners) source.on(event, listener);

  return async () => {
    for (const [source, event, listener] of listeners) source.off(event, listener);
    const opened = context.pages().filter((each) => !known.has(each));
    const tabs = await Promise.all(
      opened.map(async (each) => ({ id: await identify(each), url: each.url() })),
    );
    return {
      url: page.url() === before ? undefined : page.url(),
      new_tabs: tabs.length ? tabs : undefined,
      download,
      errors: errors.length ? errors : undefined,
      tab_closed: page.isClosed() || undefined,
    };
  };
}

/**
 * Does what Playwright would without our two listeners, and says so.
 * @param {Dialog} dialog
 * @param {string} [how]
 */
function answer(dialog, how = dialog.type() === 'beforeunload' ? 'accept' : 'dismiss') {
  const page = /** @type {any} */ (dialog.page());
  if (page?.listenerCount('dialog') || page?.context().listenerCount('dialog') > 2) return;
  log('page', 'warn', `${dialog.type()} dialog ${JSON.stringify(dialog.message())}: ${how}ed`);
  (how === 'accept' ? dialog.accept(dialog.defaultValue()) : dialog.dismiss()).catch(() => {});
}
