// The peer's crawl: Crawlee's PlaywrightCrawler, with Turndown for the Markdown, on a running browser.
// usage: crawlee.js PORT URL PAGES CONCURRENCY
import { createRequire } from 'node:module';
import { join } from 'node:path';

const require = createRequire(join(import.meta.dirname, '../target/bench/crawlee/'));
const { Configuration, LogLevel, PlaywrightCrawler, log } = require('crawlee');
const { chromium } = require('playwright-core');
const Turndown = require('turndown');

const [port, url, pages, concurrency] = process.argv.slice(2);
const turndown = new Turndown({ headingStyle: 'atx' }).remove(['script', 'style']);
const connect = () => chromium.connectOverCDP(`http://127.0.0.1:${port}`);
const launcher = {
  name: () => 'chromium',
  launch: connect,
  launchPersistentContext: async () => (await connect()).contexts()[0],
};
log.setLevel(LogLevel.ERROR);

const crawler = new PlaywrightCrawler(
  {
    launchContext: { launcher },
    // Without these it would begin with one page at a time, and start a new browser now and then.
    minConcurrency: Number(concurrency),
    maxConcurrency: Number(concurrency),
    browserPoolOptions: { useFingerprints: false, retireBrowserAfterPageCount: Infinity },
    useSessionPool: false,
    maxRequestsPerCrawl: Number(pages),
    async requestHandler({ page, enqueueLinks }) {
      await page.waitForSelector('h1');
      console.log(JSON.stringify({ content: turndown.turndown(await page.innerHTML('body')) }));
      await enqueueLinks();
    },
  },
  new Configuration({ persistStorage: false }),
);
await crawler.run([url]);
process.stdout.write('', () => process.exit());
