// The whole board: powers the chip, keeps it to the wall clock, and takes it through resets.

import { Chip, isBootable } from './chip.js';
import { Circuit } from './circuit.js';
import { Drive } from './drive.js';
import { Noise } from './noise.js';
import { SerialPort } from './serial_port.js';

/** How far the chip's clock may lead the wall's to finish some work, and lag before time is dropped. */
const LEAD_NANOS = 10e6;
const LAG_NANOS = 100e6;
/** Input is read after this many instructions. */
const INSTRUCTIONS_PER_TURN = 40_000;
const IDLE_MILLISECONDS = 4;
/** The supply is looked at this often. */
const SLICE_NANOS = 20e6;

export class Handheld {
  /** @type {Chip | null} */
  chip = null;
  /** @type {SerialPort | null} */
  port = null;
  /** @type {Drive | null} */
  drive = null;
  starts = 0;
  /** The boot ROM looks at this button at each start. */
  isBootselDown = false;
  /** The cable is pulled once this many more bytes have passed. */
  bytesUntilUnplug = Infinity;
  #driveFolder;
  /** The wall clock's nanoseconds when the board's read zero. */
  #epoch = 0;
  /** The board's time that the chip's clock has not counted: before its reset, and while it stood still. */
  #uncounted = 0;
  /** The power has been cut from outside, so the board does not start by itself. */
  #isCut = false;
  #cancelTurn = () => {};

  /**
   * @param {import('./flash.js').Flash} flash
   * @param {{wires: import('./wires.js').Wires, link: string, bridge: string, drive: string}} options
   */
  constructor(flash, { wires, link, bridge, drive }) {
    this.flash = flash;
    this.circuit = new Circuit(wires);
    this.#driveFolder = drive;
    /** @type {import('./serial_port.js').Cable} */
    this.cable = {
      link,
      bridge,
      noise: new Noise(),
      isStalled: false,
      isBehindHub: false,
      wake: () => this.#schedule(0),
      onTraffic: (size) => (this.bytesUntilUnplug -= size) <= 0 && this.unplug(),
    };
    flash.onPowerCut = () => this.chip && (this.chip.ending = 'power');
  }

  get state() {
    if (!this.chip) return this.drive ? 'drive' : 'off';
    return this.chip.oscillators.isDormant ? 'dormant' : 'running';
  }

  /** As when the battery is put in, or the cable. */
  start() {
    if (this.circuit.supply.cable === 'none') this.circuit.supply.discharge();
    this.#isCut = false;
    this.#reset();
    this.#epoch = performance.now() * 1e6 - this.#nanos;
    this.#schedule(0);
  }

  cutPower() {
    this.#isCut = true;
    this.#stop();
  }

  showDrive() {
    this.#stop();
    // The boot ROM shows it only to a computer.
    if (!this.#hasComputer) return this.cutPower();
    console.error(`The board waits for a UF2 file in ${this.#driveFolder}`);
    this.drive = new Drive(this.#driveFolder, (pages) => {
      this.flash.install(pages);
      this.start();
    });
  }

  unplug() {
    this.circuit.supply.cable = 'none';
    this.bytesUntilUnplug = Infinity;
    this.port?.remove();
    this.port = null;
    if (this.drive) this.cutPower();
  }

  /** @param {'computer' | 'hub' | 'charger'} cable */
  plug(cable) {
    const { supply } = this.circuit;
    if (supply.cable === cable) return;
    if (supply.cable !== 'none') this.unplug();
    supply.cable = cable;
    this.cable.isBehindHub = cable === 'hub';
    if (!this.chip) return this.start();
    if (!this.#hasComputer) return;
    this.port = new SerialPort(this.chip.mcu.usbCtrl, this.cable);
    this.chip.mcu.usbCtrl.resetDevice();
  }

  /** @param {boolean} isDown */
  setButton(isDown) {
    const { supply } = this.circuit;
    supply.advanceTo(this.#nanos);
    supply.isButtonDown = isDown;
    supply.advanceTo(this.#nanos);
    if (isDown && this.state === 'off' && supply.isOn) this.start();
  }

  /**
   * Lets time pass as fast as it can be simulated.
   * @param {number} milliseconds
   */
  skip(milliseconds) {
    const end = this.#nanos + milliseconds * 1e6;
    this.#runUntil(end, 0, Infinity);
    this.#epoch -= milliseconds * 1e6;
  }

  /** The board's time. */
  get #nanos() {
    return this.#uncounted + (this.chip?.clock.nanos ?? 0);
  }

  get #hasComputer() {
    return ['computer', 'hub'].includes(this.circuit.supply.cable);
  }

  /** @param {number[]} scratch */
  #reset(scratch = []) {
    this.#stop();
    this.starts++;
    if (this.isBootselDown || !isBootable(this.flash.bytes)) return this.showDrive();
    this.chip = new Chip(this.flash, scratch);
    this.circuit.attach(this.chip, () => this.#nanos);
    if (this.#hasComputer) this.port = new SerialPort(this.chip.mcu.usbCtrl, this.cable);
  }

  #stop() {
    this.#uncounted = this.#nanos;
    this.port?.remove();
    this.drive?.remove();
    this.circuit.detach();
    this.chip = this.port = this.drive = null;
  }

  /**
   * @param {number} present
   * @param {number} lead How far past `present` the chip may go to finish work in hand.
   * @param {number} budget The most instructions to run in a slice.
   * @returns {boolean} Whether it got there.
   */
  #runUntil(present, lead, budget) {
    for (let end = -Infinity; end < present;) {
      end = Math.min(present, this.#nanos + SLICE_NANOS);
      const { chip } = this;
      this.circuit.supply.advanceTo(this.#nanos);
      chip?.oscillators.wakeIfDue();
      const chipEnd = end - this.#uncounted;
      let isThere = true;
      if (this.state === 'running') isThere = !!chip?.run(chipEnd, chipEnd + lead, budget);
      else this.#uncounted += Math.max(end - this.#nanos, 0);
      this.#followSupply();
      if (!isThere) return false;
    }
    return true;
  }

  #followSupply() {
    const { chip } = this;
    const { supply } = this.circuit;
    supply.advanceTo(this.#nanos);
    if (chip?.ending === 'power') this.cutPower();
    else if (chip && !supply.isOn) this.#stop();
    else if (chip?.ending === 'reset') this.#reset(chip.scratch);
    else if (chip?.ending === 'drive') this.showDrive();
    else if (this.state === 'off' && supply.isOn && !this.#isCut) this.#reset();
  }

  /** @param {number} milliseconds */
  #schedule(milliseconds) {
    this.#cancelTurn();
    if (milliseconds > 0) {
      const timer = setTimeout(() => this.#turn(), milliseconds);
      this.#cancelTurn = () => clearTimeout(timer);
    } else {
      const immediate = setImmediate(() => this.#turn());
      this.#cancelTurn = () => clearImmediate(immediate);
    }
  }

  #turn() {
    const wall = performance.now() * 1e6;
    this.#epoch = Math.max(this.#epoch, wall - this.#nanos - LAG_NANOS);

    this.port?.exchange();
    const isCaughtUp = this.#runUntil(wall - this.#epoch, LEAD_NANOS, INSTRUCTIONS_PER_TURN);
    this.port?.exchange();
    this.#schedule(!isCaughtUp ? 0 : this.state === 'running' ? IDLE_MILLISECONDS : SLICE_NANOS / 1e6);
  }
}
