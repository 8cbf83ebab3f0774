// Hands the keyboard, pointers and gamepads to the player, which knows what they mean.

import { element, elements } from './page.js';

/** @typedef {import('./player.js').Player} Player */

/** @param {KeyboardEvent} event */
function isForThePage(event) {
  const pressesButton = event.target instanceof HTMLButtonElement && ['Enter', ' '].includes(event.key);
  // Some layouts type # with AltGr, which Windows reports as Ctrl and Alt.
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && event.key !== '#';
  return pressesButton || isShortcut || document.querySelector('dialog[open]') !== null;
}

/** @param {Player} player */
function connectKeyboard(player) {
  addEventListener('keydown', (event) => {
    if (isForThePage(event)) return;
    const { code, key, repeat } = event;
    // This also keeps the arrows and Space from scrolling a page round this one.
    if (player.run((core) => core.pressKeyboard(player.pass(code), player.pass(key), repeat)))
      event.preventDefault();
  });
  addEventListener('keyup', ({ code }) => player.run((core) => core.releaseKeyboard(player.pass(code))));
}

/** @param {PointerEvent} event */
function keyUnder({ clientX, clientY }) {
  const key = document.elementFromPoint(clientX, clientY)?.getAttribute('data-key');
  return key ? Number(key) : undefined;
}

/**
 * @param {Player} player
 * @param {HTMLElement} surface
 * @param {boolean} takesSwipes Otherwise a thumb can slide from key to key.
 */
function connectPointers(player, surface, takesSwipes) {
  surface.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    const hadFocus = document.hasFocus();
    element('stage').focus();
    surface.setPointerCapture(event.pointerId);
    const key = keyUnder(event);
    if (key !== undefined) player.run((core) => core.holdKey(event.pointerId, key, takesSwipes));
    else if (takesSwipes && (hadFocus || event.pointerType !== 'mouse'))
      player.run((core) => core.beginSwipe(event.pointerId, event.clientX, event.clientY));
  });
  surface.addEventListener('pointermove', (event) => {
    if (!surface.hasPointerCapture(event.pointerId)) return;
    const key = takesSwipes ? undefined : keyUnder(event);
    // Not on to Navi or C, which would pause the game.
    if (key !== undefined && key <= 9) player.run((core) => core.holdKey(event.pointerId, key, takesSwipes));
    else player.run((core) => core.moveSwipe(event.pointerId, event.clientX, event.clientY));
  });
  for (const end of /** @type {const} */ (['pointerup', 'pointercancel']))
    surface.addEventListener(end, ({ pointerId }) => player.run((core) => core.releasePointer(pointerId)));
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
}

function gamepads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may be refused them.
    return [];
  }
}

/** @param {Player} player */
function connectGamepads(player) {
  /** @type {Map<string, number>} */
  const values = new Map();
  let frame = 0;

  /**
   * @param {Gamepad} pad
   * @param {boolean} isAxis
   * @param {number} index
   * @param {number} position
   */
  function report(pad, isAxis, index, position) {
    const name = [pad.index, isAxis, index].join();
    const before = values.get(name) ?? 0;
    // A stick that trembles on one threshold would press again and again.
    const value = Math.abs(position) > (before === 0 ? 0.6 : 0.4) ? Math.sign(position) : 0;
    if (value === before) return;
    values.set(name, value);
    player.run((core) => core.moveGamepad(pad.index, isAxis, index, value));
  }

  /**
   * @param {Gamepad} pad
   * @param {boolean} isConnected
   */
  function read(pad, isConnected) {
    pad.buttons.forEach((button, index) => report(pad, false, index, Number(isConnected && button.pressed)));
    pad.axes.forEach((position, index) => report(pad, true, index, isConnected ? position : 0));
  }

  // Gamepads send no events, so they are read in every frame for as long as there is one.
  function poll() {
    const pads = gamepads();
    for (const pad of pads) read(pad, true);
    cancelAnimationFrame(frame);
    if (pads.length > 0) frame = requestAnimationFrame(poll);
  }

  addEventListener('gamepadconnected', poll);
  addEventListener('gamepaddisconnected', ({ gamepad }) => read(gamepad, false));
  poll();
}

/** @param {number} duration */
function vibrate(duration) {
  navigator.vibrate?.(duration);
  for (const pad of gamepads())
    pad.vibrationActuator?.playEffect('dual-rumble', { duration, weakMagnitude: 1 }).catch(() => {});
}

/** @param {Player} player */
export function connectControls(player) {
  connectKeyboard(player);
  connectPointers(player, element('stage'), true);
  connectPointers(player, element('pad'), false);
  connectGamepads(player);
  player.onVibrate = vibrate;

  const caps = elements('[data-keys]');
  player.addEventListener('change', () => {
    const down = player.core.keysDown();
    for (const cap of caps) cap.classList.toggle('down', (down & Number(cap.dataset.keys)) !== 0);
  });
}
