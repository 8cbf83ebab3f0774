// A bad cable, from a fixed seed.

export class Noise {
  #state = 3310;

  /** The chances, for each byte, that it is lost, has a bit flipped, or is followed by junk. */
  constructor(drop = 0, flip = 0, junk = 0) {
    this.drop = drop;
    this.flip = flip;
    this.junk = junk;
  }

  /**
   * @param {Uint8Array} bytes
   * @returns {Uint8Array}
   */
  corrupt(bytes) {
    if (this.drop + this.flip + this.junk === 0) return bytes;
    const corrupted = [];
    for (const byte of bytes) {
      if (this.#chance() >= this.drop)
        corrupted.push(this.#chance() < this.flip ? byte ^ (1 << (this.#chance() * 8)) : byte);
      if (this.#chance() < this.junk)
        for (let left = 1 + this.#chance() * 16; left >= 1; left--) corrupted.push(this.#chance() * 256);
    }
    return Uint8Array.from(corrupted);
  }

  #chance() {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return (this.#state >>> 0) / 2 ** 32;
  }
}
