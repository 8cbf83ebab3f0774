// An RP2040 from one reset to the next. rp2040js has no boot ROM, so the little that is used of it is here.

import { Simulator } from 'rp2040js';
import { FLASH_ADDRESS } from './flash.js';
import { Oscillators } from './oscillators.js';

/** @typedef {'reset' | 'drive' | 'power'} Ending */

const NANOS_PER_CYCLE = 8;
const ROM_STUBS = 0x100;
const WATCHDOG = 0x40058000;
const WATCHDOG_SCRATCH = [...Array(8).keys()].map((index) => WATCHDOG + 0x0c + 4 * index);
/** What RAM holds until it is written. */
const UNTOUCHED = 0xa5;
/** A wait no longer than this is part of the work around it. */
const BRIEF_WAIT_NANOS = 50_000;

/**
 * The boot ROM starts the flash only if its first page has this checksum.
 * @param {Uint8Array} flash
 */
export function isBootable(flash) {
  let crc = -1;
  for (const byte of flash.subarray(0, 252)) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  }
  return crc === new DataView(flash.buffer).getInt32(252, true);
}

export class Chip {
  /** @type {Ending | null} */
  ending = null;
  /** The processor has locked up, though the watchdog runs on. */
  isHung = false;
  instructions = 0;
  /** The most instructions between two sleeps. */
  busiestBurst = 0;
  #burstStart = 0;

  /**
   * @param {import('./flash.js').Flash} flash
   * @param {number[]} scratch The watchdog's registers, which outlive a reset.
   */
  constructor(flash, scratch) {
    const simulator = new Simulator();
    this.mcu = simulator.rp2040;
    this.clock = simulator.clock;
    const { mcu } = this;
    const { buffer } = flash.bytes;
    Object.assign(mcu, {
      flash: flash.bytes,
      flash16: new Uint16Array(buffer),
      flashView: new DataView(buffer),
    });
    mcu.sram.fill(UNTOUCHED);

    const ignore = () => {};
    mcu.logger = {
      debug: ignore,
      warn: ignore,
      // rp2040js does nothing for SEV but log it.
      info: (_, message) => void (mcu.core.eventRegistered ||= message === 'SEV'),
      error: (_, message) => this.#lockUp(message),
    };
    scratch.forEach((value, index) => mcu.writeUint32(WATCHDOG_SCRATCH[index], value));
    const onWatchdogTrigger = () => {
      this.ending ??= 'reset';
      // Left running, it would fire again in the same instant, for ever.
      mcu.writeUint32(WATCHDOG, 0);
    };
    Object.assign(mcu.findPeripheral(WATCHDOG), { onWatchdogTrigger });
    this.oscillators = new Oscillators(mcu, (cause) => this.#lockUp(cause));
    this.#installRom(flash);

    mcu.core.VTOR = FLASH_ADDRESS + 0x100;
    mcu.core.reset();
  }

  get scratch() {
    return WATCHDOG_SCRATCH.map((address) => this.mcu.readUint32(address));
  }

  /** Static data and the deepest stack: all but the long stretches of RAM that were never written. */
  get ramUsed() {
    const LONG = 16 * 1024;
    let unused = 0;
    let run = 0;
    for (const byte of this.mcu.sram) {
      run = byte === UNTOUCHED ? run + 1 : 0;
      if (run >= LONG) unused += run === LONG ? LONG : 1;
    }
    return this.mcu.sram.length - unused;
  }

  /**
   * Runs until the chip's clock reaches `present`, or on to `limit` to finish work in hand.
   * @param {number} present In nanoseconds.
   * @param {number} limit
   * @param {number} budget The most instructions to run.
   * @returns {boolean} Whether it got there.
   */
  run(present, limit, budget) {
    const { clock } = this;
    const { core } = this.mcu;
    const last = this.instructions + budget;
    while (!this.ending && !this.oscillators.isDormant && clock.nanos < limit) {
      // rp2040js would sleep through an interrupt that was pending before WFI.
      if (core.waiting && (core.pendingInterrupts & core.enabledInterrupts) !== 0) core.waiting = false;
      if (!core.waiting && !this.isHung) {
        if (this.instructions++ >= last) return false;
        clock.tick(core.executeInstruction() * NANOS_PER_CYCLE);
        continue;
      }
      this.busiestBurst = Math.max(this.busiestBurst, this.instructions - this.#burstStart);
      this.#burstStart = this.instructions;
      const wait = clock.nanosToNextAlarm;
      if (wait > BRIEF_WAIT_NANOS && clock.nanos + wait > present) {
        clock.tick(Math.max(present - clock.nanos, 0));
        break;
      }
      clock.tick(Math.max(wait, NANOS_PER_CYCLE));
    }
    return true;
  }

  /** @param {string} cause */
  #lockUp(cause) {
    console.error(`The firmware crashed at ${this.mcu.core.PC.toString(16)}: ${cause}`);
    this.isHung = true;
  }

  /** @param {import('./flash.js').Flash} flash */
  #installRom(flash) {
    const { mcu, clock } = this;
    const registers = mcu.core.registers;
    const nothing = () => {};
    /** By the two letters under which the ROM lists them. @type {[string, () => unknown][]} */
    const functions = Object.entries({
      lookUp: () => {
        const code = String.fromCharCode(registers[1] & 0xff, registers[1] >> 8);
        const index = functions.findIndex(([name]) => name === code);
        if (index < 0) this.#lockUp(`the simulator lacks the ROM function ${code}`);
        registers[0] = ROM_STUBS + 4 * index + 1;
      },
      IF: nothing,
      EX: nothing,
      FC: nothing,
      CX: nothing,
      RE: () => clock.tick(flash.erase(registers[0], registers[1]) * 1e6),
      RP: () => {
        // The flash cannot be read while it is written, so the data must lie in RAM.
        const start = registers[1] - 0x20000000;
        if (start < 0) return this.#lockUp('flash was programmed from flash');
        clock.tick(flash.program(registers[0], mcu.sram.subarray(start, start + registers[2])) * 1e6);
      },
      UB: () => (this.ending = 'drive'),
    });

    // Each is a breakpoint and a return.
    const rom = new Uint16Array(mcu.bootrom.buffer);
    functions.forEach((_, index) => rom.set([0xbe00, 0x4770], ROM_STUBS / 2 + 2 * index));
    rom.set([0x754d, 0x0301], 0x10 / 2); // "Mu", then the chip and the ROM's version.
    rom[0x18 / 2] = ROM_STUBS + 1;
    mcu.onBreak = () => {
      const entry = functions[(mcu.core.PC - 2 - ROM_STUBS) / 4];
      if (entry) entry[1]();
      else this.#lockUp('a breakpoint');
    };
  }
}
