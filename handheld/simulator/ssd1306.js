// The OLED's controller, on a 128x64 module. It knows only the bytes that reach it.

const WIDTH = 128;
const PAGES = 8;
/** How many bytes follow each command that has any. */
const ARGUMENTS = new Map([
  ...[0x20, 0x81, 0x8d, 0xa8, 0xd3, 0xd5, 0xd9, 0xda, 0xdb].map((code) => /** @type {const} */ ([code, 1])),
  ...[0x21, 0x22, 0xa3].map((code) => /** @type {const} */ ([code, 2])),
  ...[0x29, 0x2a].map((code) => /** @type {const} */ ([code, 5])),
  ...[0x26, 0x27].map((code) => /** @type {const} */ ([code, 6])),
]);

export class Ssd1306 {
  width = WIDTH;
  /** Undefined after a reset, so not blank. */
  memory = new Uint8Array(WIDTH * PAGES).fill(0x5a);
  /** The contrast register. */
  voltage = 0x7f;
  dataBytes = 0;
  isPowered = false;
  #isPumping = false;
  #isInverse = false;
  #isAllOn = false;
  #remapsSegments = false;
  #scansUpwards = false;
  #lines = 64;
  #offset = 0;
  #startLine = 0;
  #alternatesLines = true;
  #isPageMode = true;
  #column = 0;
  #page = 0;
  /** @type {number[]} */
  #command = [];

  /** What the glass shows with the module's pins at the top, for which both remappings must be on. */
  get glass() {
    const glass = new Uint8Array(this.memory.length);
    if (!this.isPowered || !this.#isPumping) return glass;
    for (let y = 0; y < this.#lines; y++) {
      const wired = this.#alternatesLines ? y : (y >> 1) + 32 * (y & 1);
      const line = ((this.#scansUpwards ? wired : 63 - wired) + this.#offset + this.#startLine) % 64;
      for (let x = 0; x < WIDTH; x++) {
        const byte = this.memory[(this.#remapsSegments ? x : WIDTH - 1 - x) + WIDTH * (line >> 3)];
        const isLit = this.#isAllOn || ((byte >> (line & 7)) & 1) !== Number(this.#isInverse);
        glass[x + WIDTH * (y >> 3)] |= Number(isLit) << (y & 7);
      }
    }
    return glass;
  }

  /** As a bad contact might leave it. */
  glitch() {
    this.memory.fill(0x5a);
    for (const byte of [0xa7, 0xa0, 0x43]) this.command(byte);
  }

  /** @param {number} byte */
  data(byte) {
    this.memory[this.#column + WIDTH * this.#page] = byte;
    this.dataBytes++;
    this.#column = (this.#column + 1) % WIDTH;
    if (this.#column === 0 && !this.#isPageMode) this.#page = (this.#page + 1) % PAGES;
  }

  /** @param {number} byte */
  command(byte) {
    if (this.#command.push(byte) <= (ARGUMENTS.get(this.#command[0]) ?? 0)) return;
    const [code, value] = this.#command.splice(0);
    const isSet = (code & 1) !== 0;
    if (code < 0x10) this.#column = (this.#column & 0x70) | code;
    else if (code < 0x20) this.#column = ((code & 7) << 4) | (this.#column & 0x0f);
    else if (code === 0x20) this.#isPageMode = (value & 3) === 2;
    else if ((code & 0xc0) === 0x40) this.#startLine = code & 0x3f;
    else if (code === 0x81) this.voltage = value;
    else if (code === 0x8d) this.#isPumping = (value & 4) !== 0;
    else if ((code & 0xfe) === 0xa0) this.#remapsSegments = isSet;
    else if ((code & 0xfe) === 0xa4) this.#isAllOn = isSet;
    else if ((code & 0xfe) === 0xa6) this.#isInverse = isSet;
    else if (code === 0xa8) this.#lines = (value & 0x3f) + 1;
    else if ((code & 0xfe) === 0xae) this.isPowered = isSet;
    else if ((code & 0xf8) === 0xb0) this.#page = code & 7;
    else if ((code & 0xf0) === 0xc0) this.#scansUpwards = (code & 8) !== 0;
    else if (code === 0xd3) this.#offset = value & 0x3f;
    else if (code === 0xda) this.#alternatesLines = (value & 0x10) !== 0;
  }
}
