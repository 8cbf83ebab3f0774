// What is wired to the chip's pins. The numbers are the board's own, not taken from the firmware.

import { GPIOPinState } from 'rp2040js';
import { Pcd8544 } from './pcd8544.js';

const LCD = { select: 17, clock: 18, data: 19, isData: 20, reset: 21 };
const COLUMNS = [3, 4, 5, 2];
const ROWS = [6, 7, 8, 9];
export const KEYS = ['1', '2', '3', 'c', '4', '5', '6', 'navi', '7', '8', '9', 'up', '*', '0', '#', 'down'];
const BUZZER = 15;
const MOTOR = 14;
const LATCH = 16;
const SPI_FUNCTION = 1;
const PWM = 0x40050000;
const MAX_TONES = 1000;

/** @typedef {{hertz: number, duty: number, milliseconds: number}} Tone */

export class Circuit {
  panel = new Pcd8544();
  /** @type {Tone[]} */
  tones = [];
  vibrations = 0;
  /** @type {Set<string>} */
  #keysDown = new Set();
  #batteryMillivolts = 3900;
  #isButtonDown = false;
  /** @type {import('rp2040js').RP2040 | null} */
  #mcu = null;

  /** @param {string} board */
  constructor(board) {
    this.hasLatch = board === 'v1';
  }

  /** @param {import('./chip.js').Chip} chip */
  attach({ mcu, clock }) {
    this.#mcu = mcu;
    mcu.gpio[LCD.reset].addListener((state) => state === GPIOPinState.Low && (this.panel = new Pcd8544()));
    const spi = mcu.spi[0];
    spi.onTransmit = (byte) => {
      const isRouted = [LCD.clock, LCD.data].every((pin) => mcu.gpio[pin].functionSelect === SPI_FUNCTION);
      if (isRouted && spi.clockFrequency <= 4e6 && this.#isHigh(LCD.reset) && !this.#isHigh(LCD.select)) {
        if (this.#isHigh(LCD.isData)) this.panel.data(byte);
        else this.panel.command(byte);
      }
      clock.tick(8e9 / spi.clockFrequency);
      spi.completeTransmit(0);
    };
    for (const pin of COLUMNS) mcu.gpio[pin].addListener(() => this.#updateRows());
    mcu.gpio[MOTOR].addListener((state) => state === GPIOPinState.High && this.vibrations++);
    this.#listenToBuzzer(mcu, clock);
    this.#driveBattery();
  }

  detach() {
    this.#mcu = null;
    this.panel = new Pcd8544();
  }

  /** Whether the battery keeps the board alive without USB. */
  get isSupplied() {
    return !this.hasLatch || this.#isButtonDown || this.#isHigh(LATCH);
  }

  /** The duty of each LED, from 0 to 1. */
  get backlight() {
    return (this.hasLatch ? [13, 12, 11] : [16]).map((pin) => {
      const slice = PWM + 0x14 * ((pin >> 1) & 7);
      const level = ((this.#mcu?.readUint32(slice + 0x0c) ?? 0) >>> (16 * (pin & 1))) & 0xffff;
      return level / ((this.#mcu?.readUint32(slice + 0x10) ?? 0) + 1);
    });
  }

  /**
   * @param {string} key One of KEYS, or 'power'.
   * @param {boolean} isDown
   */
  setKey(key, isDown) {
    if (key === 'power') this.#isButtonDown = isDown;
    else if (isDown) this.#keysDown.add(key);
    else this.#keysDown.delete(key);
    this.#updateRows();
    this.#driveBattery();
  }

  /** @param {number} millivolts */
  setBattery(millivolts) {
    this.#batteryMillivolts = millivolts;
    this.#driveBattery();
  }

  /** @param {number} pin */
  #isHigh(pin) {
    return this.#mcu?.gpio[pin].value === GPIOPinState.High;
  }

  #driveBattery() {
    if (this.#mcu)
      this.#mcu.adc.channelValues[0] = this.#isButtonDown
        ? 0
        : Math.round((this.#batteryMillivolts / 6600) * 4096);
  }

  /** With no diodes, current runs through any chain of closed keys. */
  #updateRows() {
    const high = new Set(COLUMNS.filter((pin) => this.#isHigh(pin)));
    const contacts = [...this.#keysDown].map((key) => [
      ROWS[KEYS.indexOf(key) >> 2],
      COLUMNS[KEYS.indexOf(key) & 3],
    ]);
    for (let size = -1; size !== high.size;) {
      size = high.size;
      for (const [row, column] of contacts) if (high.has(row) || high.has(column)) high.add(row).add(column);
    }
    for (const pin of ROWS) this.#mcu?.gpio[pin].setInputValue(high.has(pin));
  }

  /**
   * Gathers cycles of one length into tones.
   * @param {import('rp2040js').RP2040} mcu
   * @param {{nanos: number}} clock
   */
  #listenToBuzzer(mcu, clock) {
    let rise = -Infinity;
    let fall = 0;
    /** @type {Tone | null} */
    let tone = null;
    mcu.gpio[BUZZER].addListener((state) => {
      if (state !== GPIOPinState.High) return void (fall = clock.nanos);
      const period = clock.nanos - rise;
      const hertz = 1e9 / period;
      if (tone && Math.abs(hertz / tone.hertz - 1) < 0.01) {
        // A single cycle is only the transition between two tones.
        if (this.tones.at(-1) !== tone) this.tones = [...this.tones.slice(1 - MAX_TONES), tone];
        tone.milliseconds += period / 1e6;
      } else {
        tone = hertz > 100 ? { hertz, duty: (fall - rise) / period, milliseconds: period / 1e6 } : null;
      }
      rise = clock.nanos;
    });
  }
}
