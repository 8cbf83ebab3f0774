// The LCD's controller, which knows only the bytes that reach it over SPI.

const WIDTH = 84;
const BANKS = 6;

export class Pcd8544 {
  width = WIDTH;
  /** Undefined after a reset, so not blank. */
  memory = new Uint8Array(WIDTH * BANKS).fill(0x5a);
  voltage = 0;
  dataBytes = 0;
  isPowered = false;
  #isVertical = false;
  #isExtended = false;
  /** Bits D and E of "display control". */
  #mode = 0;
  #column = 0;
  #bank = 0;

  /** What the glass shows, in the order of the memory. */
  get glass() {
    if (!this.isPowered || this.voltage === 0) return this.memory.map(() => 0);
    const invert = this.#mode & 1 ? 0xff : 0;
    return this.memory.map((byte) => (this.#mode & 4 ? byte : 0) ^ invert);
  }

  /** As a bad contact might leave it. */
  glitch() {
    this.memory.fill(0x5a);
    for (const byte of [0x21, 0x90, 0x22, 0x0d]) this.command(byte);
  }

  /** @param {number} byte */
  data(byte) {
    this.memory[this.#column + WIDTH * this.#bank] = byte;
    this.dataBytes++;
    const nextColumn = () => (this.#column = (this.#column + 1) % WIDTH);
    const nextBank = () => (this.#bank = (this.#bank + 1) % BANKS);
    const [minor, major] = this.#isVertical ? [nextBank, nextColumn] : [nextColumn, nextBank];
    if (minor() === 0) major();
  }

  /** @param {number} byte */
  command(byte) {
    if ((byte & 0xf8) === 0x20) {
      this.isPowered = (byte & 4) === 0;
      this.#isVertical = (byte & 2) !== 0;
      this.#isExtended = (byte & 1) !== 0;
    } else if (this.#isExtended) {
      if (byte & 0x80) this.voltage = byte & 0x7f;
    } else if (byte & 0x80) {
      this.#column = (byte & 0x7f) % WIDTH;
    } else if ((byte & 0xf8) === 0x40) {
      this.#bank = (byte & 7) % BANKS;
    } else if ((byte & 0xfa) === 0x08) {
      this.#mode = byte & 5;
    }
  }
}
