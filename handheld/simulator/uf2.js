// Reads a UF2 file as the RP2040's boot ROM does: block by block, passing over any that is not meant for it.

import { FLASH_ADDRESS, FLASH_SIZE, PAGE_SIZE } from './flash.js';

const BLOCK_SIZE = 512;
const FAMILY = 0xe48bff56;

/**
 * @param {Buffer} file
 * @returns {Map<number, Uint8Array> | null} The pages by their offset in flash; null until all are there.
 */
export function pagesOf(file) {
  /** @type {Map<number, Uint8Array>} */
  const pages = new Map();
  let total = -1;
  for (let start = 0; start + BLOCK_SIZE <= file.length; start += BLOCK_SIZE) {
    const word = (/** @type {number} */ index) => file.readUInt32LE(start + 4 * index);
    const offset = word(3) - FLASH_ADDRESS;
    const isBlock = word(0) === 0x0a324655 && word(1) === 0x9e5d5157 && word(127) === 0x0ab16f30;
    if (isBlock && word(7) === FAMILY && word(4) === PAGE_SIZE && offset >= 0 && offset < FLASH_SIZE) {
      pages.set(offset, file.subarray(start + 32, start + 32 + PAGE_SIZE));
      total = word(6);
    }
  }
  return pages.size === total ? pages : null;
}
