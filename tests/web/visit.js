// A published page in Chromium, with seeded dice and a clock that the test turns.

import assert from 'node:assert/strict';
import { SEED, run } from './desktop.js';

/** @typedef {import('playwright-core').BrowserContext} Context */

/** @type {Record<string, string>} */
const ARROWS = { 2: 'ArrowUp', 4: 'ArrowLeft', 6: 'ArrowRight', 8: 'ArrowDown' };

/** @param {Context} context */
export async function seedAndStopTime(context) {
  await context.addInitScript(`crypto.getRandomValues = (array) => array.fill(${SEED})`);
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(1e6);
}

export class Visit {
  /**
   * @param {import('playwright-core').Page} page
   * @param {import('playwright-core').Frame} frame Where the phone is.
   */
  constructor(page, frame = page.mainFrame()) {
    this.page = page;
    this.frame = frame;
  }

  /**
   * @param {Context} context
   * @param {string} url
   */
  static async open(context, url) {
    const page = await context.newPage();
    await page.goto(url);
    return new Visit(page, page.frames().at(-1)).ready();
  }

  async ready() {
    // The page starts after its second frame.
    await this.frame.waitForLoadState();
    await this.page.clock.runFor(40);
    await this.frame.waitForSelector('#lcd:not([width="0"])');
    return this;
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** From the title to the menu's first item: Continue if there is a paused game, or else New game. */
  async start() {
    await this.press('Digit0', 'Enter');
  }

  /**
   * @param {string} keys As for `brickphone run`.
   * @param {{ after?: string, isWatching?: boolean, steer?: (digit: string) => Promise<unknown> }} [how]
   *   `after` were played before.
   */
  async play(keys, { after = '', isWatching = false, steer = (digit) => this.press(ARROWS[digit]) } = {}) {
    // A new game waits a beat, unless a key comes.
    if (!after && !isWatching) await this.press('Digit5');
    const waits = run(after + keys).steps.map((step) => step.step_ms);
    // The first step is as long as the second.
    waits.unshift(waits[0]);
    waits.splice(0, after.split('.').length - 1);
    for (const part of keys.match(/\.+|\d/g) ?? []) {
      if (part[0] === '.')
        await this.page.clock.runFor(waits.splice(0, part.length).reduce((sum, wait) => sum + wait, 0));
      else if (!isWatching) await steer(part);
    }
  }

  /** @param {string} keys As for `brickphone run`, from the start of a game at 30 frames a second. */
  async playFrames(keys) {
    let frames = 0;
    let now = 0;
    for (const part of keys.match(/\.+|[+-]?\d/g) ?? []) {
      if (part[0] === '.') {
        frames += part.length;
        // Half-way to the next frame.
        const then = Math.floor((frames * 1000) / 30) - 16;
        await this.page.clock.runFor(then - now);
        now = then;
        continue;
      }
      if (part[0] !== '-') await this.page.keyboard.down(`Digit${part.at(-1)}`);
      if (part[0] !== '+') await this.page.keyboard.up(`Digit${part.at(-1)}`);
    }
  }

  /** The canvas's dots as rows of # and . */
  dots() {
    return this.frame.evaluate(() => {
      const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('lcd'));
      const room = /** @type {Element} */ (document.getElementById('dots')).getBoundingClientRect();
      const tallest = Math.floor(Math.round(room.height * devicePixelRatio) / 48);
      const trueHeightOf = (/** @type {number} */ width) => Math.floor(width * 1.22 + 0.6);
      const heightOf = (/** @type {number} */ width) => Math.min(trueHeightOf(width), tallest);
      let width = Math.min(Math.floor(Math.round(room.width * devicePixelRatio) / 84), tallest);
      while (trueHeightOf(width) > tallest + 1) --width;
      const left = (canvas.width - 84 * width) >> 1;
      const top = (canvas.height - 48 * heightOf(width)) >> 1;
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
      const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
      // The first pixel of each dot, so that a grid which is off by one shows.
      const isInk = (/** @type {number} */ x, /** @type {number} */ y) =>
        data[4 * ((top + y * heightOf(width)) * canvas.width + left + x * width)] < 128;
      return Array.from({ length: 48 }, (_, y) =>
        Array.from({ length: 84 }, (_, x) => (isInk(x, y) ? '#' : '.')).join(''),
      );
    });
  }

  /**
   * @param {string} keys
   * @param {string[]} options
   */
  desktopDots(keys, ...options) {
    return this.frame.evaluate(
      async (png) => {
        const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
          new OffscreenCanvas(84, 48).getContext('2d')
        );
        context.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0);
        const { data } = context.getImageData(0, 0, 84, 48);
        return Array.from({ length: 48 }, (_, y) =>
          Array.from({ length: 84 }, (_, x) => (data[4 * (84 * y + x)] < 128 ? '#' : '.')).join(''),
        );
      },
      [...run(keys, ...options).png],
    );
  }

  /** @param {string} keys All that have been played. */
  async assertSameAsDesktop(keys) {
    assert.deepEqual(await this.dots(), await this.desktopDots(keys));
  }
}
