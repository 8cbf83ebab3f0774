// The WebAssembly player, and the clock that drives it.

import { published } from './page.js';
import { recallBytes, rememberBytes } from './storage.js';
import { unpack } from './unpack.js';

/**
 * See web/player/exports.cpp. Pointers are numbers, and so are the booleans that come back.
 *
 * @typedef {object} Core
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} allocate
 * @property {(memory: number) => void} release
 * @property {(language: number, prefersDark: boolean, reducesMotion: boolean) => void} setTraits
 * @property {(pack: number, size: number, fallback: number, fallbackSize: number, now: number) => number} start
 * @property {(width: number, height: number, roomWidth: number, roomHeight: number) => void} resize
 * @property {(now: number) => void} advanceTo
 * @property {() => number} present
 * @property {() => void} suspend
 * @property {() => number} isInPlay
 * @property {() => number} sampleRate
 * @property {(samples: number, room: number) => number} renderSound
 * @property {(code: number, typed: number, isRepeat: boolean) => number} pressKeyboard
 * @property {(code: number) => void} releaseKeyboard
 * @property {(pad: number, isAxis: boolean, index: number, value: number) => void} moveGamepad
 * @property {(pointer: number, key: number, isTyped: boolean) => void} holdKey
 * @property {(pointer: number, x: number, y: number) => void} beginSwipe
 * @property {(pointer: number, x: number, y: number) => void} moveSwipe
 * @property {(pointer: number) => void} releasePointer
 * @property {() => number} keysDown
 * @property {() => number} finalScore
 * @property {() => number} writeChallenge
 * @property {(text: number) => number} readChallenge
 * @property {() => number} isRivalFromThisPack
 * @property {() => void} watchRival
 * @property {() => void} raceRival
 * @property {(call: number) => void} enterJump Only in the player that has Lua.
 */

/** @typedef {Record<string, (...numbers: number[]) => unknown>} Imports */
/** @typedef {(player: () => Player) => Imports} MoreImports */

/** Some versions of the C library import system calls, which the player never makes. */
const NOT_SUPPORTED = 52;
const noSystem = new Proxy({}, { get: () => () => NOT_SUPPORTED });

/** Sends `change` after each run(), and `tone` when the buzzer has a new sound. */
export class Player extends EventTarget {
  /** @type {(pixels: number, x: number, y: number, width: number, height: number) => void} */
  onPixels = () => {};
  /** @type {(milliseconds: number) => void} */
  onVibrate = () => {};
  /** @type {number[]} */
  #texts = [];
  #timer = 0;

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    super();
    this.core = /** @type {Core} */ (/** @type {unknown} */ (instance.exports));
    this.core._initialize();
  }

  /**
   * @param {(player: Player) => void} prepare Called before the phone starts.
   * @param {MoreImports} moreImports
   */
  static async load(prepare, moreImports) {
    const [code, pack, fallback] = await Promise.all(
      [published.player, published.pack, published.fallback].map(unpack),
    );
    /** @type {Imports} See web/player/browser.h. */
    const browser = {
      showPixels: (pixels, x, y, width, height) => player.onPixels(pixels, x, y, width, height),
      startSound: () => queueMicrotask(() => player.dispatchEvent(new Event('tone'))),
      vibrate: (milliseconds) => player.onVibrate(milliseconds),
      load(name, bytes, room) {
        const stored = recallBytes(player.textAt(name));
        if (stored.length <= room) player.bytesAt(bytes, room).set(stored);
        return stored.length;
      },
      save: (name, bytes, size) => rememberBytes(player.textAt(name), player.bytesAt(bytes, size)),
      random: () => crypto.getRandomValues(new Uint32Array(1))[0],
      sine: Math.sin,
      cosine: Math.cos,
      power: Math.pow,
      ...moreImports(() => player),
    };
    const { instance } = await WebAssembly.instantiate(code, { browser, wasi_snapshot_preview1: noSystem });
    const player = new Player(instance);
    prepare(player);
    if (
      !player.core.start(
        player.#copyIn(pack),
        pack.length,
        player.#copyIn(fallback),
        fallback.length,
        performance.now(),
      )
    )
      throw new Error('The pack is damaged');
    return player;
  }

  /**
   * Brings the phone up to the present, lets `change` alter it, paints it, and sleeps until its next event.
   *
   * @template Result
   * @param {(core: Core) => Result} change
   */
  run(change) {
    this.core.advanceTo(performance.now());
    const result = change(this.core);
    for (const pointer of this.#texts.splice(0)) this.core.release(pointer);
    const wait = this.core.present();
    clearTimeout(this.#timer);
    if (wait >= 0 && !document.hidden) this.#timer = setTimeout(() => this.run(() => {}), wait);
    this.dispatchEvent(new Event('change'));
    return result;
  }

  /**
   * A view that lasts until the next call into the core.
   *
   * @param {number} pointer
   * @param {number} [size]
   */
  bytesAt(pointer, size) {
    return new Uint8Array(this.core.memory.buffer, pointer, size);
  }

  /** @param {number} pointer */
  textAt(pointer) {
    const bytes = this.bytesAt(pointer);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * Copies `value` into the core, where it stays until the end of a run().
   *
   * @param {string} value
   */
  pass(value) {
    const pointer = this.#copyIn(new TextEncoder().encode(`${value}\0`));
    this.#texts.push(pointer);
    return pointer;
  }

  /** @param {Uint8Array} bytes */
  #copyIn(bytes) {
    const pointer = this.core.allocate(bytes.length);
    this.bytesAt(pointer, bytes.length).set(bytes);
    return pointer;
  }
}
