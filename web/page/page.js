// The document: its elements, what the publisher put in it, and its texts.

/**
 * @typedef {object} Published
 * @property {string} identity Keeps this pack's records apart from others on the same origin.
 * @property {Record<string, Record<string, string>>} texts By language, then by name.
 * @property {string} pack The image, as web/publisher/packing.h describes.
 * @property {string} fallback The image of what the pack may need of the built-in one, likewise.
 * @property {string} player The WebAssembly, likewise.
 */

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} selector */
export function elements(selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];
}

/** @type {Published} */
export const published = JSON.parse(element('published').textContent ?? '');

/** The first of the browser's languages that the page has. */
export const language =
  navigator.languages
    .map((name) => name.toLowerCase().split('-')[0])
    .find((code) => Object.hasOwn(published.texts, code)) ?? 'en';

/** @param {string} name */
export function text(name) {
  return published.texts[language][name];
}

export function fillInTexts() {
  document.documentElement.lang = language;
  for (const each of elements('[data-text]')) each.textContent = text(each.dataset.text ?? '');
  for (const each of elements('[data-label]')) {
    const label = text(each.dataset.label ?? '');
    each.setAttribute('aria-label', label);
    if (each instanceof HTMLButtonElement) each.title = label;
    if (each instanceof HTMLInputElement) each.placeholder = label;
  }
}

/** @param {string} name One of the texts. */
export function showMessage(name) {
  element('message-text').textContent = text(name);
  element('message').hidden = false;
}
