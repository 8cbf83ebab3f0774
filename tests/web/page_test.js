// The published page in Chromium. BRICKPHONE and CHROMIUM name the programs.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { after, describe, it } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from './browser.js';
import { CRASH, brickphone, folder, keysThatEat, publish, run } from './desktop.js';
import { Visit, seedAndStopTime } from './visit.js';

const browser = await launchBrowser();

/** @param {(name: string) => string | Buffer} pageNamed */
async function serve(pageNamed) {
  const server = createServer((request, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).end(pageNamed(basename(request.url ?? '')));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/`;
}

const site = await serve((name) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name)) : ''));
/** Another origin, whose long pages show those of `site` in a frame. */
const portal = await serve(
  (name) => `<meta name="viewport" content="width=device-width"><body style="margin: 0; height: 5000px">
    <iframe src="${site}${name}" style="width: 100vw; height: 100vh; border: 0"></iframe>`,
);
const onDisk = (/** @type {string} */ name) => pathToFileURL(join(folder, name)).href;

const game = publish('game');
const meals = keysThatEat(2);
const [{ score }] = run(meals).steps.slice(-1);
const PHONE = {
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 2.625,
  hasTouch: true,
  isMobile: true,
};

/**
 * A test with a browser profile of its own. It fails if the page throws, or loads anything.
 *
 * @param {string} name
 * @param {import('playwright-core').BrowserContextOptions} options
 * @param {(context: import('playwright-core').BrowserContext) => Promise<void>} body
 */
function visiting(name, options, body) {
  it(name, async () => {
    const context = await browser.newContext({ viewport: { width: 900, height: 560 }, ...options });
    /** @type {string[]} */
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
    await seedAndStopTime(context);
    await body(context).finally(() => context.close());
    assert.deepEqual(faults, []);
  });
}

/**
 * The frequency at which `samples` repeat.
 *
 * @param {number[]} samples
 * @param {number} rate
 */
function pitchOf(samples, rate) {
  const difference = (/** @type {number} */ lag) =>
    samples
      .slice(500, 1500)
      .reduce((sum, sample, index) => sum + (sample - samples[500 + index + lag]) ** 2, 0);
  const differences = Array.from({ length: 400 }, (_, lag) => difference(lag));
  const isClose = (/** @type {number} */ each) => each < Math.max(...differences) / 50;
  const period = differences.findIndex(
    (each, lag) => lag > 5 && isClose(each) && each < differences[lag + 1],
  );
  return rate / period;
}

describe('the page', () => {
  after(() => browser.close());

  visiting('plays from the disk by keyboard as the desktop does', { offline: true }, async (context) => {
    const visit = await Visit.open(context, onDisk(game));
    assert.ok(await visit.page.getByText('Steer', { exact: true }).isVisible());
    const title = await visit.dots();
    await visit.press('Digit0');
    assert.notDeepEqual(await visit.dots(), title, 'a key is painted with no time passing');
    await visit.press('Enter');
    assert.ok(score > 0);
    let played = '';
    for (const keys of meals.match(/\d?\.+/g) ?? []) {
      await visit.play(keys, { after: played });
      await visit.assertSameAsDesktop((played += keys));
    }
  });

  visiting('plays by D-pad, swipes and the phone’s keys in a frame', PHONE, async (context) => {
    await context.addInitScript('navigator.vibrate = (length) => (window.vibrated = length)');
    const visit = await Visit.open(context, portal + game);
    const touch = await context.newCDPSession(visit.page);
    /** @param {string} surface */
    const tapOn = (surface) => async (/** @type {string} */ key) => {
      const box = await visit.frame.locator(`${surface} [data-key="${key}"]`).boundingBox();
      assert.ok(box);
      await visit.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    };
    const swipe = async (/** @type {string} */ digit) => {
      const [x, y] = { 2: [200, 150], 4: [150, 200], 6: [250, 200], 8: [200, 250] }[digit] ?? [];
      await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 200, y: 200 }] });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y }] });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const navi = '12';
    await tapOn('#pad')(navi);
    await tapOn('#pad')(navi);
    await visit.play(meals, { steer: tapOn('#pad') });
    await visit.assertSameAsDesktop(meals);
    assert.equal(await visit.frame.evaluate('window.vibrated'), 40);

    await visit.frame.tap('#change-view');
    await visit.frame.tap('#change-view');
    await visit.play('6..2.', { after: meals, steer: tapOn('#phone') });
    await visit.assertSameAsDesktop(`${meals}6..2.`);

    await visit.play('6.8.', { after: `${meals}6..2.`, steer: swipe });
    await visit.assertSameAsDesktop(`${meals}6..2.6.8.`);
  });

  visiting('takes the keyboard in a frame, even with storage refused', {}, async (context) => {
    await context.addInitScript(`Object.defineProperty(window, 'localStorage', { get() { throw Error() } })`);
    const visit = await Visit.open(context, portal + game);
    await visit.page.mouse.click(300, 200);
    await visit.start();
    await visit.play('.8..');
    await visit.press('Space', 'Space');
    await visit.play('.', { after: '.8..' });
    await visit.assertSameAsDesktop('.8...');
    assert.equal(await visit.page.evaluate(() => scrollY), 0);
  });

  visiting('keeps a paused game for a newer version, and from another pack', {}, async (context) => {
    const visit = await Visit.open(context, site + publish('first', { name: 'Plums', id: 'plums' }));
    await visit.start();
    await visit.play('.8..');

    await visit.page.goto(site + publish('other', { name: 'Plums' }));
    await (await visit.ready()).start();
    await visit.play('.');
    await visit.assertSameAsDesktop('.');

    await visit.page.goto(site + publish('second', { name: 'Plums II', id: 'plums' }));
    await (await visit.ready()).start();
    await visit.play(CRASH, { after: '.8..' });
    await visit.page.click('#share');
    const { steps } = JSON.parse(brickphone('replay', await visit.page.inputValue('#share-text')));
    assert.equal(steps, run(`.8..${CRASH}`).steps.length, 'the challenge has the keys from before the pause');
  });

  visiting('keeps a top score', {}, async (context) => {
    const visit = await Visit.open(context, onDisk(game));
    const endsInFireworks = async () => {
      await (await visit.ready()).start();
      await visit.play(meals + CRASH);
      await visit.press('Enter');
      // They light a dark sky.
      return (await visit.dots())[47].startsWith('###');
    };
    assert.ok(await endsInFireworks());
    await visit.page.reload();
    assert.ok(!(await endsInFireworks()));
  });

  visiting(
    'makes a link that a friend can watch and race',
    { permissions: ['clipboard-read', 'clipboard-write'] },
    async (context) => {
      const sender = await Visit.open(context, site + game);
      await sender.start();
      await sender.play(meals + CRASH);
      await sender.page.click('#share');
      await sender.page.click('#copy');
      await sender.page.getByText('Copied').waitFor();
      const link = await sender.page.evaluate(() => navigator.clipboard.readText());
      assert.ok(link.startsWith(`${site}${game}#challenge=`));
      assert.equal(JSON.parse(brickphone('replay', link)).score, score);
      await sender.page.close();

      const friend = await Visit.open(context, link);
      assert.equal(await friend.page.textContent('#rival-score'), String(score));
      await friend.page.click('#watch');
      await friend.play(meals, { isWatching: true });
      await friend.assertSameAsDesktop(meals);

      await friend.page.click('#race');
      await friend.play('2....');
      const board = (/** @type {string[]} */ rows) => [...rows.slice(8).join('')];
      const [raced, alone] = [board(await friend.dots()), board(await friend.desktopDots('2....'))];
      assert.ok(
        alone.every((dot, index) => dot === '.' || raced[index] === '#'),
        'the same food and snake',
      );
      assert.notDeepEqual(raced, alone, 'and a ghost');

      for (const [broken, message] of [
        [link.slice(0, -9), 'damaged'],
        [link + 'A'.repeat(200_000), 'too long'],
      ]) {
        await friend.page.goto(broken);
        await friend.page.getByRole('alert').getByText(message).waitFor();
      }

      const offline = await Visit.open(context, onDisk(game));
      await offline.page.click('#open-challenge');
      await offline.page.fill('#accept-text', `Beat this! ${link.split('#')[1]} See you.`);
      await offline.press('Enter');
      assert.equal(await offline.page.textContent('#rival-score'), String(score));
    },
  );

  visiting('sounds a note at its pitch and for its length, unless muted', {}, async (context) => {
    await context.addInitScript(`
      window.heard = [];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) { heard.push(this.buffer); start.call(this, when) };`);
    const tunes = [{ name: 'A', events: ['click'], tempo: 125, notes: ['A4 100'] }];
    const visit = await Visit.open(context, onDisk(publish('tuned', { tunes })));
    await visit.press('Enter', 'ArrowDown');
    /** @type {[number[], number]} */
    const [samples, rate] = await visit.page.evaluate(
      '[[...heard.at(-1).getChannelData(0)], heard.at(-1).sampleRate]',
    );
    assert.ok(Math.abs(pitchOf(samples, rate) - 440) < 3, `${pitchOf(samples, rate)} Hz`);
    assert.ok(Math.abs(samples.length / rate - 0.1) < 0.01);

    await visit.page.click('#mute');
    await visit.page.reload();
    await (await visit.ready()).press('Enter', 'ArrowDown');
    assert.equal(await visit.page.evaluate('heard.length'), 0);
  });

  visiting('closes the audio device at a silent menu, but not in play', {}, async (context) => {
    await context.addInitScript(`
      window.closings = 0;
      AudioContext.prototype.suspend = async () => void ++closings;`);
    const visit = await Visit.open(context, onDisk(game));
    await visit.start();
    await visit.page.clock.runFor(5000);
    assert.equal(await visit.page.evaluate('closings'), 0);
    await visit.press('Escape');
    // The key's click is played in real time.
    for (let tries = 0; tries < 200 && !(await visit.page.evaluate('closings')); ++tries) {
      await delay(50);
      await visit.page.clock.runFor(2000);
    }
    assert.equal(await visit.page.evaluate('closings'), 1);
  });

  // Four stages, or with BRICKPHONE_WHOLE_CAMPAIGN set, all of them.
  visiting('plays the campaign, and keeps its progress', {}, async (context) => {
    brickphone('new', 'builtin.brick');
    const { mazes, stages, campaigns } = JSON.parse(readFileSync(join(folder, 'builtin.brick'), 'utf8'));
    const played = stages
      .slice(0, process.env.BRICKPHONE_WHOLE_CAMPAIGN ? undefined : 4)
      .map((/** @type {any} */ { name, maze, level, goal, target, step_limit, solution }) => {
        return { name, maze, level, goal, target, step_limit, solution };
      });
    const campaign = {
      name: campaigns[0].name,
      stages: played.map((/** @type {any} */ stage) => stage.name),
    };
    const page = publish('campaign', { mazes, stages: played, campaigns: [campaign] });
    const visit = await Visit.open(context, site + page);
    await visit.press('Digit0', 'ArrowDown', 'Enter');
    const unplayed = await visit.dots();
    for (const { name, solution } of played) {
      const keys = ['--pack', 'campaign.brick', '--stage', name, '--keys', solution];
      const { step_ms } = JSON.parse(brickphone('run', ...keys).split('\n')[0]);
      // With the hint, random food falls as it does for the stored solution.
      await visit.press('Enter', 'Digit0', 'Digit5');
      for (const part of solution.match(/\.+|\d/g))
        await (part[0] === '.'
          ? visit.page.clock.runFor(part.length * step_ms)
          : visit.press(`Digit${part}`));
      await visit.press('Enter');
    }
    // From the last result, through the ending, to the stages.
    await visit.press('Enter', 'Enter');
    const last = await visit.dots();
    assert.notDeepEqual(last.slice(0, 5), unplayed.slice(0, 5));
    await visit.page.reload();
    await (await visit.ready()).press('Digit0', 'ArrowDown', 'Enter');
    assert.deepEqual(await visit.dots(), last);
  });

  visiting('has whole dots at any pixel ratio', { deviceScaleFactor: 1.25 }, async (context) => {
    const visit = await Visit.open(context, onDisk(publish('sharp', {}, '--view', 'screen')));
    await visit.start();
    await visit.play('.');
    for (const width of [601, 733, 1002]) {
      await visit.page.setViewportSize({ width, height: 555 });
      const greys = await visit.page.evaluate(
        async (png) => {
          const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
          const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
            new OffscreenCanvas(picture.width, picture.height).getContext('2d')
          );
          context.drawImage(picture, 0, 0);
          const { data } = context.getImageData(2, 2, picture.width - 4, picture.height - 4);
          return [...new Set(data)].sort();
        },
        [...(await visit.page.locator('#lcd').screenshot())],
      );
      assert.deepEqual(greys, [0, 255]);
      await visit.assertSameAsDesktop('.');
    }
  });

  for (const name of ['everything', 'moth', 'marble']) {
    visiting(`draws the desktop’s frames of ${name}, a game in Lua`, {}, async (context) => {
      const read = (/** @type {string} */ path) => readFileSync(new URL(path, import.meta.url), 'utf8');
      const isExample = name !== 'everything';
      const { scripts, sprites, tunes, maps } = isExample
        ? JSON.parse(read(`../../examples/games/${name}.brick`))
        : { scripts: [{ name: 'main', frame_rate: 30, lines: [read('../fixtures/games/everything.lua')] }] };
      const keys = isExample ? read(`../fixtures/games/${name}.keys`).replaceAll('\n', '') : '.'.repeat(300);
      const visit = await Visit.open(context, onDisk(publish(name, { scripts, sprites, tunes, maps })));
      const played = isExample && !process.env.BRICKPHONE_WHOLE_GAMES ? `${keys.slice(0, 200)}.` : keys;
      await visit.playFrames(played);
      assert.deepEqual(await visit.dots(), await visit.desktopDots(played, '--pack', `${name}.brick`));
    });
  }

  for (const [name, line] of Object.entries({
    endless: 'while true do pcall(function() while true do end end) end',
    greedy: 'local t = {} while true do t = {t} end',
    recursive: 'local function f(s) return (s:gsub(".", f)) end f("a")',
  }))
    visiting(`stops a script that is ${name}`, {}, async (context) => {
      const lines = ['function update()', line, 'end'];
      const visit = await Visit.open(context, onDisk(publish(name, { scripts: [{ name: 'main', lines }] })));
      await visit.page.clock.runFor(1000);
      assert.ok(await visit.frame.locator('#open-challenge').isHidden());
      const error = await visit.dots();
      await visit.press('Enter');
      await visit.page.clock.runFor(100);
      assert.ok(error.join('').includes('#'));
      assert.notDeepEqual(await visit.dots(), error);
    });

  visiting('follows a gamepad', {}, async (context) => {
    await context.addInitScript(`
      window.pad = { index: 0, axes: [0, 0], buttons: [{ pressed: false }] };
      navigator.getGamepads = () => [null, pad];`);
    const visit = await Visit.open(context, onDisk(game));
    await visit.start();
    await visit.play('.8..', { steer: () => visit.page.evaluate('pad.axes[1] = 0.9') });
    await visit.assertSameAsDesktop('.8..');
  });

  visiting(
    'shows a pack’s texts as text, in the browser’s language',
    { locale: 'es-MX' },
    async (context) => {
      const markup = '</script><b>"{{script}}%1&lt;';
      const facts = {
        name: markup,
        author: markup,
        description: markup,
        instructions: markup,
        credits: markup,
      };
      const { page } = await Visit.open(context, onDisk(publish('markup', facts)));
      assert.equal(await page.title(), markup);
      assert.deepEqual(await page.locator('h1, .author, .prose').allTextContents(), Array(7).fill(markup));
      assert.equal(await page.getAttribute('html', 'lang'), 'es');
    },
  );
});
