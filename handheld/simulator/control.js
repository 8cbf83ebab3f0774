// Commands on standard input, for pressing keys, looking at the board and injecting faults. Each line is
// answered by one line of JSON; docs/simulator.md lists them.

import readline from 'node:readline';
import { KEYS } from './keypad.js';
import { Noise } from './noise.js';
import { readWires } from './wires.js';

/** @param {string | undefined} word */
function numberIn(word) {
  const number = Number(word);
  if (!(number >= 0)) throw new Error('a number is needed');
  return number;
}

/**
 * @param {import('./handheld.js').Handheld} handheld
 * @returns {Record<string, (...words: string[]) => object | void>}
 */
function commandsFor(handheld) {
  const { circuit, flash, cable } = handheld;
  const { display, keypad, supply, wires } = circuit;
  const hex = (/** @type {Uint8Array} */ bytes) => Buffer.from(bytes).toString('hex');
  /** @param {boolean} isDown */
  const setKey = (isDown) => (/** @type {string} */ key) => {
    if (![...KEYS, 'power', 'bootsel'].includes(key)) throw new Error('no such key');
    if (key === 'power') handheld.setButton(isDown);
    else if (key === 'bootsel') handheld.isBootselDown = isDown;
    else keypad.setKey(key, isDown);
  };
  return {
    down: setKey(true),
    up: setKey(false),
    battery: (millivolts) => void (supply.batteryVolts = numberIn(millivolts) / 1000),
    skip: (milliseconds) => handheld.skip(numberIn(milliseconds)),

    look: () => ({
      state: handheld.state,
      cable: supply.cable,
      running: handheld.chip?.oscillators.running ?? [],
      drivenPins: handheld.chip?.mcu.gpio.flatMap((pin) => (pin.outputEnable ? [pin.index] : [])) ?? [],
      display: wires.display,
      port: handheld.port?.isReady ?? false,
      panel: hex(display.frame),
      glass: wires.display === 'pcd8544' ? undefined : hex(display.glass),
      panelPowered: display.controller.isPowered,
      panelVoltage: display.controller.voltage,
      panelBytes: display.controller.dataBytes,
      backlight: circuit.backlight,
      tone: circuit.hertz,
      vibrations: circuit.vibrations,
      starts: handheld.starts,
      flashOperations: flash.operations,
      instructions: handheld.chip?.instructions,
      milliseconds: (handheld.chip?.clock.nanos ?? 0) / 1e6,
    }),
    tones: () => ({ tones: circuit.tones.splice(0) }),
    load: () => {
      const { chip } = handheld;
      if (!chip) throw new Error('the firmware is not running');
      const load = { busiestBurst: chip.busiestBurst, ramUsed: chip.ramUsed };
      chip.busiestBurst = 0;
      return load;
    },

    off: () => handheld.cutPower(),
    on: () => {
      flash.fatalOperation = Infinity;
      flash.reload();
      handheld.start();
    },
    bootsel: () => handheld.showDrive(),
    plug: (kind = 'computer') => {
      if (kind !== 'computer' && kind !== 'hub' && kind !== 'charger')
        throw new Error('plug computer, hub or charger');
      handheld.plug(kind);
    },
    wire: (...settings) => circuit.rewire(readWires(settings.join(','))),
    glitch: () => display.controller.glitch(),
    'key-fall': (microseconds) => void (keypad.fallMicroseconds = numberIn(microseconds)),
    leak: (setting) => void (supply.isLeaky = setting !== 'off'),
    unplug: (bytes) => (bytes ? void (handheld.bytesUntilUnplug = numberIn(bytes)) : handheld.unplug()),
    cut: (count) => void (flash.fatalOperation = flash.operations + numberIn(count)),
    hang: () => void (handheld.chip && (handheld.chip.isHung = true)),
    noise: (drop, flip, junk) =>
      void (cable.noise = new Noise(numberIn(drop), numberIn(flip), numberIn(junk))),
    stall: (setting) => void (cable.isStalled = setting !== 'off'),
    'flash-time': (setting) => void (flash.isTimed = setting !== 'off'),
  };
}

/**
 * Runs the commands on standard input, and exits at its end.
 * @param {import('./handheld.js').Handheld} handheld
 */
export function takeCommands(handheld) {
  const commands = new Map(Object.entries(commandsFor(handheld)));
  const input = readline.createInterface({ input: process.stdin });
  input.on('close', () => process.exit());
  input.on('line', (line) => {
    const answer = {};
    try {
      for (const part of line.toLowerCase().split(';')) {
        const [name, ...words] = part.trim().split(/\s+/);
        const command = commands.get(name);
        if (!command) throw new Error(`the commands are: ${[...commands.keys()].join(' ')}`);
        Object.assign(answer, command(...words));
      }
    } catch (error) {
      Object.assign(answer, { error: /** @type {Error} */ (error).message });
    }
    console.log(JSON.stringify(answer));
  });
}
