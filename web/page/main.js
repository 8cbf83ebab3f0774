// What the pages of Snake and of a game in Lua share.

import { connectControls } from './controls.js';
import { element, fillInTexts, language, showMessage } from './page.js';
import { Player } from './player.js';
import { connectScreen } from './screen.js';
import { Sound } from './sound.js';
import { connectCardsAndDialogs, connectToolbar, restoreView } from './toolbar.js';

const darkScheme = matchMedia('(prefers-color-scheme: dark)');
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {Player} player */
function passTraits(player) {
  player.core.setTraits(player.pass(language), darkScheme.matches, reducedMotion.matches);
}

/**
 * Leaving the page in any way pauses the game, and so stores it.
 *
 * @param {Player} player
 */
function pauseWhenLeft(player) {
  const suspend = () => player.run((core) => core.suspend());
  const showFocus = () => document.body.classList.toggle('unfocused', !document.hasFocus());
  addEventListener('blur', suspend);
  addEventListener('pagehide', suspend);
  document.addEventListener('visibilitychange', suspend);
  addEventListener('blur', showFocus);
  addEventListener('focus', showFocus);
  showFocus();
}

/** @param {import('./player.js').MoreImports} moreImports */
async function main(moreImports) {
  // The page holds the phone and its first frame. Any work before a second frame would hold up their painting,
  // and so would opening the browser's storage.
  await new Promise((resolve) =>
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve))),
  );
  restoreView();
  const loading = Player.load(passTraits, moreImports);
  fillInTexts();
  connectCardsAndDialogs();
  document.body.classList.remove('starting');

  const player = await loading;
  for (const query of [darkScheme, reducedMotion])
    query.onchange = () => player.run(() => passTraits(player));
  player.addEventListener('change', () => {
    const isInPlay = document.body.classList.toggle('playing', Boolean(player.core.isInPlay()));
    if (isInPlay && !element('message').hidden) element('message').hidden = true;
  });
  connectScreen(player);
  connectControls(player);
  connectToolbar(player, new Sound(player));
  pauseWhenLeft(player);
  return player;
}

/** @param {import('./player.js').MoreImports} moreImports */
export function startPage(moreImports = () => ({})) {
  return main(moreImports).catch((error) => {
    showMessage('cannotStart');
    throw error;
  });
}
