// The real program, in a folder of the test's own.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const folder = mkdtempSync(join(tmpdir(), 'brickphone-page-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** The first state of every game's dice, on the page and on the desktop. */
export const SEED = 20001;

/** @param {string[]} words */
export function brickphone(...words) {
  const env = { HOME: folder, LANG: 'C.UTF-8' };
  return execFileSync(process.env.BRICKPHONE ?? '', words, {
    cwd: folder,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

/** Black on white with no lag, so that each dot can be read at once. */
const plain = {
  name: 'Plain',
  ink: '#000000',
  paper: '#ffffff',
  gap: '#ffffff',
  backlight: '#ffffff',
  ghosting: 0,
  gap_strength: 0,
  shadow: 0,
};

/**
 * Writes NAME.html, and gives NAME.html.
 *
 * @param {string} name
 * @param {object} facts Of the pack.
 * @param {string[]} options
 */
export function publish(name, facts = {}, ...options) {
  const palettes = [{ name: 'Black', ink: '#ffffff', paper: '#000000' }, plain];
  const pack = { format: 'brickphone-pack', version: 2, name, palettes, start_palette: 'Plain', ...facts };
  writeFileSync(join(folder, `${name}.brick`), JSON.stringify(pack));
  brickphone('publish', `${name}.brick`, `${name}.html`, ...options);
  return `${name}.html`;
}

/**
 * @param {string} keys As for `brickphone run`.
 * @param {string[]} options
 * @returns {{ steps: { score: number, state: string, head: number[], food: number[], step_ms: number }[], png: Buffer }}
 */
export function run(keys, ...options) {
  const lines = brickphone(
    'run',
    '--seed',
    String(SEED),
    '--keys',
    keys,
    '--png',
    'frame.png',
    '--force',
    ...options,
  );
  const steps = lines.trim().split('\n');
  return { steps: steps.map((line) => JSON.parse(line)), png: readFileSync(join(folder, 'frame.png')) };
}

/**
 * Keys that go right and then down to each food in turn.
 *
 * @param {number} foods
 */
export function keysThatEat(foods) {
  let keys = '.';
  for (; foods > 0; --foods) {
    const [{ head, food }] = run(keys).steps.slice(-1);
    const across = (food[0] - head[0] + 20) % 20 || 20;
    const down = (food[1] - head[1] + 9) % 9;
    keys += `6${'.'.repeat(across)}${down > 0 ? '8' : ''}${'.'.repeat(down)}`;
  }
  return keys;
}

/** Turns the snake into itself. */
export const CRASH = '6..8.4.2..';
