// Started by scripts/simulate-handheld.

import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { takeCommands } from './control.js';
import { Flash } from './flash.js';
import { Handheld } from './handheld.js';
import { pagesOf } from './uf2.js';
import { BOARDS, readWires, wiresOf } from './wires.js';

const USAGE = `Usage: scripts/simulate-handheld --port LINK --flash FILE [OPTION...]
Runs the handheld's firmware at wall-clock pace until it is stopped.

  --port LINK      becomes the board's serial port
  --flash FILE     is the board's flash; the firmware is loaded only when it is new
  --board BOARD    the circuit, and the firmware that goes with it (v1):
                   ${[...BOARDS.keys()].join(', ')}
  --wiring WIRES   how the circuit differs from that, such as buzzer=10,rotation=180
  --firmware FILE  another UF2 file for a new flash
  --blank          leaves a new flash empty, like a Pico from the shop
  --drive FOLDER   stands for the UF2 drive (LINK-drive)
  --control        takes commands on standard input: keys, faults and measurements
  --build FOLDER   where the firmware was built (build)`;

/**
 * @param {number} status
 * @param {string} message
 * @returns {never}
 */
function quit(status, message) {
  (status === 0 ? console.log : console.error)(message);
  process.exit(status);
}

function readOptions() {
  const text = /** @type {const} */ ({ type: 'string' });
  const flag = /** @type {const} */ ({ type: 'boolean' });
  const options = {
    port: text,
    flash: text,
    board: text,
    wiring: text,
    firmware: text,
    drive: text,
    build: text,
  };
  try {
    return parseArgs({ options: { ...options, blank: flag, control: flag, help: flag } }).values;
  } catch (error) {
    return quit(2, `${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  }
}

const options = readOptions();
const { port, board = 'v1', build = 'build' } = options;
if (options.help) quit(0, USAGE);
if (!port || !options.flash || !BOARDS.has(board)) quit(2, USAGE);

process.on('uncaughtException', (error) => quit(1, error.message));
const wires = { ...wiresOf(board), ...readWires(options.wiring ?? '') };
// A link that an earlier run left behind may by now lead to someone else's terminal.
if (fs.lstatSync(port, { throwIfNoEntry: false })?.isSymbolicLink()) fs.unlinkSync(port);
if (fs.existsSync(port)) quit(1, `${port} exists already, and is not a link`);

const flash = new Flash(options.flash, () => {
  if (options.blank) return new Map();
  const name = board === 'v1' ? 'brickphone.uf2' : `brickphone-${board}.uf2`;
  const file = options.firmware ?? path.join(build, 'firmware', name);
  return pagesOf(fs.readFileSync(file)) ?? quit(1, `${file} is not a whole UF2 file for the RP2040`);
});
const handheld = new Handheld(flash, {
  wires,
  link: port,
  bridge: path.resolve(build, 'handheld', 'pty-bridge'),
  drive: options.drive ?? `${port}-drive`,
});

process.on('exit', () => handheld.cutPower());
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
if (options.control) takeCommands(handheld);
else console.error(`The simulated handheld is on ${port}. Ctrl+C stops it.`);
handheld.start();
