// What rp2040js lacks of the chip's clocks: stopping them, and the pins that start them again.

const XOSC = 0x40024000;
const XOSC_DORMANT = 0x08;
const DORMANT_CODE = 0x636f6d61;
const ROSC = 0x40060000;
const ROSC_DISABLE_CODE = 0xd1e;
const PLLS = { 'pll-sys': 0x40028000, 'pll-usb': 0x4002c000 };
const PLL_POWER = 0x04;
const PLL_LOCKED = 1 << 31;
const CLOCKS = 0x40008000;
const CLK_REF_CTRL = 0x30;
const CLK_SYS_CTRL = 0x3c;
const IO_BANK = 0x40014000;
const DORMANT_WAKE_INTE = 0x160;
const ADC = 0x4004c000;
const WATCHDOG = 0x40058000;
const WATCHDOG_ENABLE = 1 << 30;

export class Oscillators {
  isDormant = false;
  #mcu;
  #roscControl = 0xaa0;
  /** Four bits for each pin, as in the chip's other interrupt registers. */
  #wakeEvents = new Uint32Array(4);

  /**
   * @param {import('rp2040js').RP2040} mcu
   * @param {(cause: string) => void} lockUp
   */
  constructor(mcu, lockUp) {
    this.#mcu = mcu;
    this.#onWrite(XOSC, XOSC_DORMANT, (value) => (this.isDormant = value === DORMANT_CODE));
    this.#onRead(ROSC, 0, () => this.#roscControl);
    this.#onWrite(ROSC, 0, (value) => (this.#roscControl = value));
    this.#onWrite(CLOCKS, CLK_REF_CTRL, (value, write) => {
      if ((value & 3) === 0 && !this.#isRoscOn)
        lockUp('the reference clock was taken from a stopped oscillator');
      write();
    });
    for (const pll of Object.values(PLLS))
      this.#onRead(pll, 0, (read) => (this.#isPllOn(pll) ? read() : read() & ~PLL_LOCKED));
    this.#onWrite(PLLS['pll-sys'], PLL_POWER, (value, write) => {
      if (value & 1 && mcu.readUint32(CLOCKS + CLK_SYS_CTRL) & 1)
        lockUp("the processor's own PLL was stopped");
      write();
    });
    this.#wakeEvents.forEach((_, index) => {
      this.#onRead(IO_BANK, DORMANT_WAKE_INTE + 4 * index, () => this.#wakeEvents[index]);
      this.#onWrite(IO_BANK, DORMANT_WAKE_INTE + 4 * index, (value) => (this.#wakeEvents[index] = value));
    });
  }

  /** All that is switched on, and so draws current. */
  get running() {
    const mcu = this.#mcu;
    const parts = {
      crystal: !this.isDormant,
      ring: this.#isRoscOn,
      ...Object.fromEntries(Object.entries(PLLS).map(([name, pll]) => [name, this.#isPllOn(pll)])),
      adc: mcu.readUint32(ADC) & 1,
      watchdog: mcu.readUint32(WATCHDOG) & WATCHDOG_ENABLE,
    };
    return Object.entries(parts).flatMap(([name, isOn]) => (isOn ? [name] : []));
  }

  wakeIfDue() {
    const isDue = (/** @type {import('rp2040js').GPIOPin} */ pin) =>
      ((this.#wakeEvents[pin.index >> 3] >>> (4 * (pin.index & 7))) & (pin.inputValue ? 2 : 1)) !== 0;
    this.isDormant &&= !this.#mcu.gpio.some(isDue);
  }

  get #isRoscOn() {
    return ((this.#roscControl >> 12) & 0xfff) !== ROSC_DISABLE_CODE;
  }

  /** @param {number} pll */
  #isPllOn(pll) {
    return (this.#mcu.readUint32(pll + PLL_POWER) & 1) === 0;
  }

  /**
   * @param {number} base
   * @param {number} register
   * @param {(read: () => number) => number} handle
   */
  #onRead(base, register, handle) {
    const peripheral = this.#mcu.findPeripheral(base);
    const read = peripheral.readUint32.bind(peripheral);
    peripheral.readUint32 = (offset) => (offset === register ? handle(() => read(offset)) : read(offset));
  }

  /**
   * @param {number} base
   * @param {number} register
   * @param {(value: number, write: () => void) => unknown} handle
   */
  #onWrite(base, register, handle) {
    const peripheral = this.#mcu.findPeripheral(base);
    const write = peripheral.writeUint32.bind(peripheral);
    peripheral.writeUint32 = (offset, value) =>
      offset === register ? void handle(value, () => write(offset, value)) : write(offset, value);
  }
}
