// What the page remembers. What the browser refuses to store is kept until the page is closed.

import { published } from './page.js';

const prefix = `brickphone/${encodeURIComponent(published.identity)}/`;

/** @type {Map<string, string>} */
const refused = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return refused.get(name) ?? localStorage.getItem(prefix + name) ?? '';
  } catch {
    return '';
  }
}

/**
 * @param {string} name
 * @param {string} value Empty to forget it.
 */
export function remember(name, value) {
  try {
    if (value) localStorage.setItem(prefix + name, value);
    else localStorage.removeItem(prefix + name);
    refused.delete(name);
  } catch {
    refused.set(name, value);
  }
}

/** @param {string} name */
export function recallBytes(name) {
  try {
    return Uint8Array.from(atob(recall(name)), (character) => character.charCodeAt(0));
  } catch {
    // Other pages on this origin can write anything here.
    return new Uint8Array();
  }
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function rememberBytes(name, bytes) {
  remember(name, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')));
}
