// The flash chip, written through to a file so that it survives any kill.

import fs from 'node:fs';

export const FLASH_ADDRESS = 0x10000000;
export const FLASH_SIZE = 2 * 1024 * 1024;
export const PAGE_SIZE = 256;
const SECTOR_SIZE = 4096;
const BLOCK_SIZE = 65536;

// Typical of the Pico's W25Q16JV, in milliseconds.
const SECTOR_ERASE_TIME = 45;
const BLOCK_ERASE_TIME = 150;
const PAGE_PROGRAM_TIME = 0.4;

export class Flash {
  bytes = new Uint8Array(FLASH_SIZE).fill(0xff);
  operations = 0;
  /** The number of the operation in the middle of which the power fails. */
  fatalOperation = Infinity;
  /** Whether an operation takes as long as on the real chip. */
  isTimed = true;
  onPowerCut = () => {};
  #file;

  /**
   * @param {string} path
   * @param {() => Map<number, Uint8Array>} firstPages What a new file is given.
   */
  constructor(path, firstPages) {
    const size = fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    if (size === 0) {
      for (const [offset, page] of firstPages()) this.bytes.set(page, offset);
      fs.writeFileSync(`${path}.new`, this.bytes);
      fs.renameSync(`${path}.new`, path);
    } else if (size !== FLASH_SIZE) {
      throw new Error(`${path} is not a board's flash, which has ${FLASH_SIZE} bytes`);
    }
    this.#file = fs.openSync(path, 'r+');
    this.reload();
  }

  reload() {
    fs.readSync(this.#file, this.bytes, 0, FLASH_SIZE, 0);
  }

  /**
   * @param {number} offset
   * @param {number} size
   * @returns {number} The milliseconds taken.
   */
  erase(offset, size) {
    this.#change(offset, size, SECTOR_SIZE, () => 0xff);
    const isBlocks = offset % BLOCK_SIZE === 0 && size % BLOCK_SIZE === 0;
    return this.#time(
      isBlocks ? (size / BLOCK_SIZE) * BLOCK_ERASE_TIME : (size / SECTOR_SIZE) * SECTOR_ERASE_TIME,
    );
  }

  /**
   * @param {number} offset
   * @param {Uint8Array} data
   * @returns {number} The milliseconds taken.
   */
  program(offset, data) {
    this.#change(offset, data.length, PAGE_SIZE, (old, index) => old & data[index]);
    return this.#time((data.length / PAGE_SIZE) * PAGE_PROGRAM_TIME);
  }

  /**
   * Writes a UF2's pages as the boot ROM does, erasing each sector that it comes to.
   * @param {Map<number, Uint8Array>} pages
   */
  install(pages) {
    const sectors = new Set([...pages.keys()].map((offset) => offset - (offset % SECTOR_SIZE)));
    for (const sector of sectors) this.erase(sector, SECTOR_SIZE);
    for (const [offset, page] of pages) this.program(offset, page);
  }

  /** @param {number} milliseconds */
  #time(milliseconds) {
    return this.isTimed ? milliseconds : 0;
  }

  /**
   * @param {number} offset
   * @param {number} size
   * @param {number} unit
   * @param {(old: number, index: number) => number} valueOf
   */
  #change(offset, size, unit, valueOf) {
    if (offset % unit !== 0 || size % unit !== 0 || offset + size > FLASH_SIZE)
      throw new Error(`the firmware misused the flash: ${size} bytes at ${offset}`);
    const isCut = ++this.operations === this.fatalOperation;
    const range = this.bytes.subarray(offset, offset + size);
    const wanted = range.map(valueOf);
    if (isCut) {
      // Half of the bytes that had to change have done so, and the next has only some of its bits.
      const due = [...range.keys()].filter((index) => range[index] !== wanted[index]);
      const last = due[due.length >> 1] ?? 0;
      range.set(wanted.subarray(0, last));
      range[last] = (range[last] & 0xaa) | (wanted[last] & 0x55);
    } else {
      range.set(wanted);
    }
    fs.writeSync(this.#file, range, 0, size, offset);
    if (isCut) this.onPowerCut();
  }
}
