// What is wired to the chip's pins.

import { Display } from './display.js';
import { Keypad } from './keypad.js';
import { Supply } from './supply.js';
import { isHigh, pinAt } from './wires.js';

const PWM = 0x40050000;
const PWM_FUNCTION = 4;
const INVERTED = 1;
const MAX_TONES = 1000;
/** Longer than any cycle of a tone. */
const SILENCE_NANOS = 10e6;

/** @typedef {{hertz: number, duty: number, milliseconds: number}} Tone */

export class Circuit {
  /** @type {Tone[]} */
  tones = [];
  vibrations = 0;
  /** @type {import('./chip.js').Chip | undefined} */
  #chip;
  #lastRise = -Infinity;
  /** @type {Tone | null} */
  #tone = null;

  /** @param {import('./wires.js').Wires} wires Its parts share this, and see each change. */
  constructor(wires) {
    this.wires = wires;
    this.display = new Display(wires);
    this.keypad = new Keypad(wires);
    this.supply = new Supply(wires);
  }

  /**
   * @param {import('./chip.js').Chip} chip
   * @param {() => number} nanos The board's time.
   */
  attach(chip, nanos) {
    const { mcu, clock } = chip;
    this.#chip = chip;
    this.display.attach(chip);
    this.keypad.attach(chip);
    this.supply.attach(mcu, nanos);
    this.supply.advanceTo(nanos());

    let fall = 0;
    mcu.gpio.forEach((pin, index) =>
      pin.addListener(() => {
        if (index === this.wires.motor && isHigh(mcu, index)) this.vibrations++;
        if (index !== this.wires.buzzer) return;
        if (isHigh(mcu, index)) this.#addCycle(fall, clock.nanos);
        else fall = clock.nanos;
      }),
    );
  }

  detach() {
    this.#chip = undefined;
    this.#lastRise = -Infinity;
    this.supply.detach();
    this.display.reset();
  }

  /** @param {import('./wires.js').Wires} changes */
  rewire(changes) {
    const { display } = this.wires;
    Object.assign(this.wires, changes);
    if (display !== this.wires.display) this.display.reset();
    this.keypad.update();
  }

  /** The light that each LED gives, from 0 to 1. */
  get backlight() {
    const mcu = this.#chip?.mcu;
    const wires = ['backlight', 'backlight-green', 'backlight-blue'].map((name) => this.wires[name]);
    while (wires.at(-1) === null) wires.pop();
    return wires.map((wire) => {
      const pin = pinAt(mcu, wire);
      if (!mcu || !pin?.outputEnable) return 0;
      let duty = Number(pin.outputValue);
      if (pin.functionSelect === PWM_FUNCTION) {
        const slice = PWM + 0x14 * ((pin.index >> 1) & 7);
        const level = (mcu.readUint32(slice + 0x0c) >>> (16 * (pin.index & 1))) & 0xffff;
        duty = Math.min(level / (mcu.readUint32(slice + 0x10) + 1), 1);
        if (pin.outputOverride === INVERTED) duty = 1 - duty;
      }
      return this.wires['lit-when'] === 'low' ? 1 - duty : duty;
    });
  }

  /** The pitch that sounds now, or 0. */
  get hertz() {
    return this.#chip && this.#chip.clock.nanos - this.#lastRise < SILENCE_NANOS
      ? (this.#tone?.hertz ?? 0)
      : 0;
  }

  /**
   * Gathers cycles of one length into tones.
   * @param {number} fall
   * @param {number} rise
   */
  #addCycle(fall, rise) {
    const period = rise - this.#lastRise;
    const hertz = 1e9 / period;
    const tone = this.#tone;
    if (tone && Math.abs(hertz / tone.hertz - 1) < 0.01) {
      // A single cycle is only the transition between two tones.
      if (this.tones.at(-1) !== tone) this.tones = [...this.tones.slice(1 - MAX_TONES), tone];
      tone.milliseconds += period / 1e6;
    } else {
      const duty = (fall - this.#lastRise) / period;
      this.#tone = hertz > 100 ? { hertz, duty, milliseconds: period / 1e6 } : null;
    }
    this.#lastRise = rise;
  }
}
