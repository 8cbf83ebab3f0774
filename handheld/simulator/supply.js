// USB, the battery, and board v1's power circuit:
//
//   battery --+------ Q7 (P-FET) -- diode -- VSYS
//          R11 100k      | gate
//   GP26 -----+-- R12 100k --+-- Q6 (gate = GP16) -- GND
//             +-- C7 10 uF -- GND
//             +-- power button -- GND

import { isHigh, pinAt } from './wires.js';

// In ohms, farads and volts.
const R11 = 100e3;
const R12 = 100e3;
const PULL_DOWN = 50e3;
/** The pin's diode to 3V3, into a rail that is down. */
const DEAD_RAIL = 30e3;
const C7 = 10e-6;
const Q7_THRESHOLD = 1;
/** That diode holds the pin under this while the rail is up. */
const CLAMP = 3.8;
const RAIL = 3.3;
const DIODE_DROP = 0.25;
const LEAST_VSYS = 1.8;
const READS_HIGH = 1.65;
const FIRST_ANALOG_PIN = 26;

export class Supply {
  /** @type {'computer' | 'hub' | 'charger' | 'none'} */
  cable = 'computer';
  batteryVolts = 3.9;
  isButtonDown = false;
  /** Whether the pin's diode makes Q7 conduct again as the rail falls, which it probably does. */
  isLeaky = true;
  /** At GP26. */
  #node = this.batteryVolts / 2;
  #nanos = 0;
  #floating = 1;
  #wires;
  /** @type {import('rp2040js').RP2040 | undefined} */
  #mcu;

  /** @param {import('./wires.js').Wires} wires */
  constructor(wires) {
    this.#wires = wires;
  }

  /**
   * @param {import('rp2040js').RP2040} mcu
   * @param {() => number} nanos The board's time, which goes on while the chip's stands still.
   */
  attach(mcu, nanos) {
    this.#mcu = mcu;
    const { onADCRead } = mcu.adc;
    mcu.adc.onADCRead = (channel) => {
      this.advanceTo(nanos());
      const volts = this.#voltsAt(FIRST_ANALOG_PIN + channel);
      mcu.adc.channelValues[channel] = Math.min(Math.round((volts / RAIL) * 4096), 4095);
      onADCRead(channel);
    };
  }

  detach() {
    this.#mcu = undefined;
  }

  /** As when the battery has just been put in. */
  discharge() {
    this.#node = 0;
  }

  get isOn() {
    return this.#vsys >= LEAST_VSYS;
  }

  /** @param {number} nanos */
  advanceTo(nanos) {
    const seconds = Math.max(nanos - this.#nanos, 0) / 1e9;
    this.#nanos = nanos;
    const mcu = this.#mcu;
    const { battery, latch, vbus } = this.#wires;
    pinAt(mcu, vbus)?.setInputValue(this.cable !== 'none');
    if (this.#wires.power !== 'latch') return;

    const isRailUp = mcu !== undefined || this.cable !== 'none';
    // A reset turns the pull-down on.
    const isPulledDown = isRailUp && (pinAt(mcu, battery)?.pulldownEnabled ?? true);
    const conductance =
      1 / R11 +
      (isHigh(mcu, latch) ? 1 / R12 : 0) +
      (isPulledDown ? 1 / PULL_DOWN : 0) +
      (!isRailUp && this.isLeaky ? 1 / DEAD_RAIL : 0);
    const target = this.batteryVolts / R11 / conductance;
    const free = target + (this.#node - target) * Math.exp((-seconds * conductance) / C7);
    this.#node = this.isButtonDown ? 0 : Math.min(free, isRailUp ? CLAMP : Infinity);
    pinAt(mcu, battery)?.setInputValue(this.#node > READS_HIGH);
  }

  get #vsys() {
    if (this.cable !== 'none') return 5 - DIODE_DROP;
    if (this.#wires.power === 'battery') return this.batteryVolts;
    const conducts = this.#wires.power === 'latch' && this.batteryVolts - this.#node > Q7_THRESHOLD;
    return conducts ? this.batteryVolts - DIODE_DROP : 0;
  }

  /** @param {number} pin */
  #voltsAt(pin) {
    if (pin === this.#wires.battery && this.#wires.power === 'latch') return this.#node;
    if (pin === 29) return pin === this.#wires.vsys ? this.#vsys / 3 : 0;
    // A pin with nothing on it drifts.
    this.#floating = (this.#floating * 75) % 65537;
    return this.#floating / 65537;
  }
}
