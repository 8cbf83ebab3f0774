// The display module and its wires. A byte reaches the controller only if each wire is on a pin that carries it.

import { Pcd8544 } from './pcd8544.js';
import { Ssd1306 } from './ssd1306.js';
import { isHigh, isLow, pinAt } from './wires.js';

const SPI_FUNCTION = 1;
const I2C_FUNCTION = 3;
const I2C_TX_EMPTY = 1 << 4;
const FRAME_WIDTH = 84;
const FRAME_BANKS = 6;

/** @param {number} byte */
function withBitsReversed(byte) {
  return parseInt([...byte.toString(2).padStart(8, '0')].reverse().join(''), 2);
}

export class Display {
  /** @type {Pcd8544 | Ssd1306} */
  controller = new Pcd8544();
  #wires;

  /** @param {import('./wires.js').Wires} wires */
  constructor(wires) {
    this.#wires = wires;
    this.reset();
  }

  reset() {
    this.controller = this.#wires.display === 'pcd8544' ? new Pcd8544() : new Ssd1306();
  }

  /** All of its dots, as someone who holds the board sees them. */
  get glass() {
    const { glass } = this.controller;
    return this.#wires.rotation === '180' ? glass.reverse().map(withBitsReversed) : glass;
  }

  /** The 84x48 dots in the middle of the glass. */
  get frame() {
    const { glass } = this;
    const { width } = this.controller;
    const start = (width - FRAME_WIDTH) / 2 + ((glass.length / width - FRAME_BANKS) / 2) * width;
    return Uint8Array.from(
      { length: FRAME_WIDTH * FRAME_BANKS },
      (_, index) => glass[start + (index % FRAME_WIDTH) + width * Math.floor(index / FRAME_WIDTH)],
    );
  }

  /** @param {import('./chip.js').Chip} chip */
  attach({ mcu, clock }) {
    const wires = this.#wires;
    const isOnI2c = () => wires.display === 'ssd1306-i2c';
    mcu.gpio.forEach((pin, index) =>
      pin.addListener(() => index === wires.reset && !isOnI2c() && isLow(mcu, index) && this.reset()),
    );
    /** Each of a unit's signals comes out on every fourth pin, in some groups of pins. */
    const carries = (
      /** @type {string} */ name,
      /** @type {number} */ kind,
      /** @type {number} */ mask,
      /** @type {number} */ bits,
    ) => {
      const pin = pinAt(mcu, wires[name]);
      return pin?.functionSelect === kind && (pin.index & mask) === bits;
    };

    mcu.spi.forEach((spi, unit) => {
      spi.onTransmit = (byte) => {
        const isRouted =
          carries('clock', SPI_FUNCTION, 11, 8 * unit + 2) && carries('data', SPI_FUNCTION, 11, 8 * unit + 3);
        const isLcd = wires.display === 'pcd8544';
        // An OLED module with no select pin is always selected.
        const isSelected = isLow(mcu, wires.select) || (!isLcd && wires.select === null);
        const isSlowEnough = spi.clockFrequency <= (isLcd ? 4e6 : 10e6);
        if (!isOnI2c() && isRouted && isSelected && isSlowEnough && isHigh(mcu, wires.reset))
          this.#receive(isHigh(mcu, wires.command), byte);
        clock.tick(8e9 / spi.clockFrequency);
        spi.completeTransmit(0);
      };
    });

    mcu.i2c.forEach((i2c, unit) => {
      /** The control byte, which says whether data follows, and whether only one byte does. @type {number | null} */
      let control = null;
      const byteNanos = () => 9 * 8 * (i2c.sclLowPeriod + i2c.sclHighPeriod);
      i2c.onConnect = (address) => {
        control = null;
        clock.tick(byteNanos());
        const isRouted =
          carries('data', I2C_FUNCTION, 3, 2 * unit) && carries('clock', I2C_FUNCTION, 3, 2 * unit + 1);
        const answers = isOnI2c() && isRouted && address === Number(wires.address);
        i2c.completeConnect(answers);
        // rp2040js empties the queue after a refusal, but does not say that it is empty.
        if (!answers) i2c.intRaw |= I2C_TX_EMPTY;
      };
      i2c.onWriteByte = (byte) => {
        if (control !== null) this.#receive((control & 0x40) !== 0, byte);
        control = control === null ? byte : control & 0x80 ? null : control;
        clock.tick(byteNanos());
        i2c.completeWrite(true);
      };
    });
  }

  /**
   * @param {boolean} isData
   * @param {number} byte
   */
  #receive(isData, byte) {
    if (isData) this.controller.data(byte);
    else this.controller.command(byte);
  }
}
