// Where each of the circuit's wires really goes. The numbers are the boards' own, not taken from the firmware,
// and nothing checks that they make sense: wrong wires are for trying out.

/** @typedef {Record<string, string | number | null>} Wires A GPIO number, null for a loose wire, or a word. */

const CHOICES = /** @type {Record<string, string[]>} */ ({
  display: ['pcd8544', 'ssd1306-i2c', 'ssd1306-spi'],
  rotation: ['0', '180'],
  'lit-when': ['high', 'low'],
  power: ['usb', 'battery', 'latch'],
  address: ['0x3c', '0x3d'],
});

const BREADBOARD =
  'display=pcd8544,rotation=0,lit-when=high,power=usb,address=0x3c,clock=18,data=19,select=17,command=20,' +
  'reset=21,row1=6,row2=7,row3=8,row4=9,column1=3,column2=4,column3=5,column4=2,buzzer=15,motor=none,' +
  'backlight=16,backlight-green=none,backlight-blue=none,battery=26,latch=16,vbus=24,vsys=29';

/** How each differs from the breadboard. */
export const BOARDS = new Map([
  ['v1', 'power=latch,motor=14,backlight=13,backlight-green=12,backlight-blue=11'],
  ['v0', 'power=battery,motor=14'],
  ['breadboard', ''],
  ['breadboard-oled', 'display=ssd1306-i2c,clock=21,data=20,backlight=none'],
  ['breadboard-oled-spi', 'display=ssd1306-spi,backlight=none'],
]);

/**
 * @param {string} settings Such as "buzzer=GP10,rotation=180".
 * @returns {Wires}
 */
export function readWires(settings) {
  const parts = settings.toLowerCase().split(',').filter(Boolean);
  return Object.fromEntries(
    parts.map((part) => {
      const [name, value] = part.split('=');
      if (!`,${BREADBOARD}`.includes(`,${name}=`)) throw new Error(`there is no wire called ${name}`);
      if (CHOICES[name]?.includes(value)) return [name, value];
      if (CHOICES[name]) throw new Error(`${name} is one of: ${CHOICES[name].join(' ')}`);
      if (value === 'none' || value === '3v3') return [name, value === 'none' ? null : value];
      const pin = Number(/^(?:gp)?(\d+)$/.exec(value)?.[1]);
      if (!(pin < 30)) throw new Error(`${name} is a GP number, none or 3v3`);
      return [name, pin];
    }),
  );
}

/** @param {string} board One of BOARDS. */
export function wiresOf(board) {
  return readWires(`${BREADBOARD},${BOARDS.get(board)}`);
}

/**
 * The chip's pin that a wire is on, if any.
 * @param {import('rp2040js').RP2040 | undefined} mcu
 * @param {Wires[string]} wire
 */
export function pinAt(mcu, wire) {
  return typeof wire === 'number' ? mcu?.gpio[wire] : undefined;
}

/**
 * @param {import('rp2040js').RP2040 | undefined} mcu
 * @param {Wires[string]} wire
 */
export function isHigh(mcu, wire) {
  const pin = pinAt(mcu, wire);
  return pin ? pin.outputEnable && pin.outputValue : wire === '3v3';
}

/**
 * @param {import('rp2040js').RP2040 | undefined} mcu
 * @param {Wires[string]} wire
 */
export function isLow(mcu, wire) {
  const pin = pinAt(mcu, wire);
  return pin !== undefined && pin.outputEnable && !pin.outputValue;
}
