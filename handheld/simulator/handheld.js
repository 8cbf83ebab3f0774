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

export class Handheld {
  /** @type {Chip | null} */
  chip = null;
  /** @type {SerialPort | null} */
  port = null;
  /** @type {Drive | null} */
  drive = null;
  starts = 0;
  isPlugged = true;
  /** The cable is pulled once this many more bytes have passed. */
  bytesUntilUnplug = Infinity;
  #driveFolder;
  /** The wall clock's nanoseconds when the chip's read zero. */
  #epoch = 0;
  #cancelTurn = () => {};

  /**
   * @param {import('./flash.js').Flash} flash
   * @param {{board: string, link: string, bridge: string, drive: string}} options
   */
  constructor(flash, { board, link, bridge, drive }) {
    this.flash = flash;
    this.circuit = new Circuit(board);
    this.#driveFolder = drive;
    /** @type {import('./serial_port.js').Cable} */
    this.cable = {
      link,
      bridge,
      noise: new Noise(),
      isStalled: false,
      wake: () => this.#schedule(0),
      onTraffic: (size) => (this.bytesUntilUnplug -= size) <= 0 && this.unplug(),
    };
    flash.onPowerCut = () => this.chip && (this.chip.ending = 'power');
  }

  /** @param {number[]} scratch */
  start(scratch = []) {
    this.stop();
    this.starts++;
    if (!isBootable(this.flash.bytes)) return this.showDrive();
    this.chip = new Chip(this.flash, scratch);
    this.circuit.attach(this.chip);
    if (this.isPlugged) this.port = new SerialPort(this.chip.mcu.usbCtrl, this.cable);
    this.#epoch = performance.now() * 1e6;
    this.#schedule(0);
  }

  stop() {
    this.#cancelTurn();
    this.port?.remove();
    this.drive?.remove();
    this.circuit.detach();
    this.chip = this.port = this.drive = null;
  }

  showDrive() {
    this.stop();
    console.error(`The board waits for a UF2 file in ${this.#driveFolder}`);
    this.drive = new Drive(this.#driveFolder, (pages) => {
      this.flash.install(pages);
      this.start();
    });
  }

  unplug() {
    this.isPlugged = false;
    this.bytesUntilUnplug = Infinity;
    this.port?.remove();
    this.port = null;
  }

  plug() {
    if (this.isPlugged) return;
    this.isPlugged = true;
    if (!this.chip) return this.start();
    this.port = new SerialPort(this.chip.mcu.usbCtrl, this.cable);
    this.chip.mcu.usbCtrl.resetDevice();
  }

  /**
   * Lets time pass as fast as it can be simulated.
   * @param {number} milliseconds
   */
  skip(milliseconds) {
    const end = (this.chip?.clock.nanos ?? 0) + milliseconds * 1e6;
    this.chip?.run(end, end, Infinity);
    this.#epoch -= milliseconds * 1e6;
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
    const { chip } = this;
    if (!chip) return;
    const wall = performance.now() * 1e6;
    this.#epoch = Math.max(this.#epoch, wall - chip.clock.nanos - LAG_NANOS);
    const present = wall - this.#epoch;

    this.port?.exchange();
    const isCaughtUp = chip.run(present, present + LEAD_NANOS, INSTRUCTIONS_PER_TURN);
    this.port?.exchange();

    const hasLostPower = !this.isPlugged && isCaughtUp && !this.circuit.isSupplied;
    if (chip.ending === 'reset') this.start(chip.scratch);
    else if (chip.ending === 'drive') this.showDrive();
    else if (chip.ending === 'power' || hasLostPower) this.stop();
    else this.#schedule(isCaughtUp ? IDLE_MILLISECONDS : 0);
  }
}
