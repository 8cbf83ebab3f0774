// A 4x4 matrix with no diodes, so current runs through any chain of closed keys.

import { isHigh, pinAt } from './wires.js';

export const KEYS = ['1', '2', '3', 'c', '4', '5', '6', 'navi', '7', '8', '9', 'up', '*', '0', '#', 'down'];
const WIRES = ['row1', 'row2', 'row3', 'row4', 'column1', 'column2', 'column3', 'column4'];

export class Keypad {
  /** How long a wire takes to fall through its pull-down. */
  fallMicroseconds = 0;
  /** @type {Set<string>} */
  #keysDown = new Set();
  #wires;
  /** @type {import('rp2040js').RP2040 | undefined} */
  #mcu;
  /** For each pin that a wire has raised, what lowers it again. @type {Map<number, () => void>} */
  #raised = new Map();
  /** @type {{schedule(nanos: number): void, cancel(): void}[]} */
  #falls = [];

  /** @param {import('./wires.js').Wires} wires */
  constructor(wires) {
    this.#wires = wires;
  }

  /** @param {import('./chip.js').Chip} chip */
  attach({ mcu, clock }) {
    this.#mcu = mcu;
    this.#raised.clear();
    this.#falls = mcu.gpio.map((pin) => clock.createAlarm(() => pin.setInputValue(false)));
    mcu.gpio.forEach((pin, index) =>
      pin.addListener(() => WIRES.some((name) => this.#wires[name] === index) && this.update()),
    );
    this.update();
  }

  /**
   * @param {string} key One of KEYS.
   * @param {boolean} isDown
   */
  setKey(key, isDown) {
    if (isDown) this.#keysDown.add(key);
    else this.#keysDown.delete(key);
    this.update();
  }

  update() {
    const high = new Set(WIRES.filter((name) => isHigh(this.#mcu, this.#wires[name])));
    const contacts = [...this.#keysDown].map((key) => [
      WIRES[KEYS.indexOf(key) >> 2],
      WIRES[4 + (KEYS.indexOf(key) & 3)],
    ]);
    for (let size = -1; size !== high.size;) {
      size = high.size;
      for (const [row, column] of contacts) if (high.has(row) || high.has(column)) high.add(row).add(column);
    }

    const pins = new Set([...high].map((name) => this.#wires[name]));
    for (const [index, lower] of this.#raised) if (!pins.has(index)) lower();
    for (const index of pins) {
      const pin = pinAt(this.#mcu, index);
      if (!pin || this.#raised.has(pin.index)) continue;
      const fall = this.#falls[pin.index];
      fall.cancel();
      pin.setInputValue(true);
      this.#raised.set(pin.index, () => {
        this.#raised.delete(pin.index);
        if (this.fallMicroseconds > 0) fall.schedule(this.fallMicroseconds * 1000);
        else pin.setInputValue(false);
      });
    }
  }
}
