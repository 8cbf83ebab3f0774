// Measures published pages in Chromium, and prints a JSON object for each row of tests/bench/page_bench.cpp.
// BRICKPHONE and CHROMIUM name the programs. BRICKPHONE_BENCH_PEER may name a page of WASM-4 to measure beside them.

import assert from 'node:assert/strict';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { launchBrowser } from './browser.js';
import { brickphone, folder } from './desktop.js';

/** @typedef {import('playwright-core').Page} Page */

const browser = await launchBrowser();
const processes = await browser.newBrowserCDPSession();

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** @type {(what: string, value: number, unit: string, atMost?: number) => void} */
const report = (what, value, unit, atMost) => console.log(JSON.stringify({ what, value, unit, atMost }));

/**
 * @param {string} name
 * @param {string} source The pack, from the top of the project.
 * @param {object} changes
 */
function published(name, source, changes = {}) {
  const pack = JSON.parse(readFileSync(fileURLToPath(new URL(`../../${source}`, import.meta.url)), 'utf8'));
  writeFileSync(join(folder, `${name}.brick`), JSON.stringify({ ...pack, ...changes }));
  brickphone('publish', `${name}.brick`, `${name}.html`);
  return join(folder, `${name}.html`);
}

/**
 * Opens the file in a new profile for as long as `measure` takes.
 *
 * @template Result
 * @param {string} file
 * @param {(page: Page) => Promise<Result>} measure
 */
async function visiting(file, measure) {
  const page = await browser.newPage({ offline: true });
  await page.goto(pathToFileURL(file).href);
  await page.waitForTimeout(300);
  return measure(page).finally(() => page.close());
}

/**
 * The files take turns, so that a slow spell of the machine hits them all.
 *
 * @param {string[]} files
 */
async function firstPaints(files) {
  const times = files.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < 9; ++round) {
    for (const [index, file] of files.entries()) {
      const paint = await visiting(file, (page) =>
        page.waitForFunction(() => performance.getEntriesByType('paint')[0]?.startTime).then(Number),
      );
      times[index].push(paint);
    }
  }
  return times.map(median);
}

/**
 * Of one core, over all the browser's processes, once the keys have had their effect.
 *
 * @param {Page} page
 * @param {string[]} keys
 * @param {number} settlingMs
 */
async function cpuPercentAfter(page, keys, settlingMs = 1000) {
  const seconds = async () =>
    (await processes.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );
  for (const key of keys) await page.keyboard.press(key, { delay: 50 });
  await page.waitForTimeout(settlingMs);
  const before = await seconds();
  await page.waitForTimeout(3000);
  return (100 * ((await seconds()) - before)) / 3;
}

/**
 * The most animation frames that began between a key and a change on the canvas, which must be still.
 *
 * @param {Page} page
 */
async function framesMissed(page) {
  let most = 0;
  for (const key of ['ArrowDown', 'ArrowUp', 'ArrowDown']) {
    const watch = await page.evaluateHandle(() => {
      const picture = () => /** @type {HTMLCanvasElement} */ (document.querySelector('canvas')).toDataURL();
      const before = picture();
      const missed = new Promise((done) => {
        const look = (/** @type {number} */ frames) =>
          requestAnimationFrame(() =>
            picture() !== before || frames === 60 ? done(frames) : look(frames + 1),
          );
        addEventListener('keydown', () => look(0), { capture: true, once: true });
      });
      return { missed };
    });
    await page.keyboard.press(key);
    most = Math.max(most, await watch.evaluate(({ missed }) => missed));
    await page.waitForTimeout(700);
  }
  return most;
}

const SNAKE = 'resources/builtin.brick';
const NEW_GAME = ['Digit0', 'Enter'];
const games = [
  { name: 'Snake', file: published('snake', SNAKE), kilobytes: 200, play: NEW_GAME },
  { name: 'Moth', file: published('moth', 'examples/games/moth.brick'), kilobytes: 300, play: ['Digit5'] },
];

const blank = join(folder, 'blank.html');
writeFileSync(blank, '<body style="background: green">');
const peer = process.env.BRICKPHONE_BENCH_PEER ? [resolve(process.env.BRICKPHONE_BENCH_PEER)] : [];
const [floor, ...paints] = await firstPaints([blank, ...games.map(({ file }) => file), ...peer]);
report('Page: first paint of a blank page', floor, 'ms');

// Without the peer, the budgets come from what it has taken: 1.8 times a blank page, and 25% or more.
let [peerPaint, peerCpu] = [1.8 * floor, 25];
for (const file of peer) {
  peerPaint = paints[games.length];
  peerCpu = await visiting(file, (page) => cpuPercentAfter(page, ['ArrowDown']));
  report('Page: first paint of WASM-4', peerPaint, 'ms');
  report('Page: CPU of WASM-4', peerCpu, '%');
}

/** @type {(name: string, page: Page, keys: string[]) => Promise<void>} */
async function measurePlay(name, page, keys) {
  await page.waitForSelector('#lcd:not([width="0"])');
  const percent = await cpuPercentAfter(page, keys);
  assert.ok(await page.isVisible('body.playing'), `${name} was not in play`);
  report(`Page, ${name}: CPU in play`, percent, '%', peerCpu / 2);
}

for (const [index, { name, file, kilobytes, play }] of games.entries()) {
  report(`Page, ${name}: size`, statSync(file).size / 1000, 'KB', kilobytes);
  report(`Page, ${name}: first paint`, paints[index], 'ms', peerPaint);
  await visiting(file, async (page) => {
    await measurePlay(name, page, play);
    // The audio device stays open for a while after the key's click.
    const still = await cpuPercentAfter(page, ['Escape'], 2500);
    report(`Page, ${name}: CPU at a still menu`, still, '%', peerCpu / 10);
    report(`Page, ${name}: animation frames missed after a key in the menu`, await framesMissed(page), '', 0);
  });
}
// Of the built-in palettes, it costs the most.
const glowing = published('colour', SNAKE, { start_palette: 'Circuit' });
await visiting(glowing, (page) => measurePlay('Snake in colour', page, NEW_GAME));
await browser.close();
