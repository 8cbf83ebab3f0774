// The buttons round the phone.

import { element, elements } from './page.js';
import { recall, remember } from './storage.js';

const VIEWS = ['phone', 'closeup', 'screen'];

export function restoreView() {
  if (VIEWS.includes(recall('view'))) document.documentElement.dataset.view = recall('view');
}

function changeView() {
  const { dataset } = document.documentElement;
  dataset.view = VIEWS[(VIEWS.indexOf(dataset.view ?? '') + 1) % VIEWS.length];
  remember('view', dataset.view);
}

function toggleFullScreen() {
  if (document.fullscreenElement) void document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {});
}

export function connectCardsAndDialogs() {
  // A button that kept the focus would take Enter and Space from the phone.
  const focusPhone = () => element('stage').focus();
  element('panel').addEventListener('click', (event) => {
    const isByKeyboard = event.detail === 0;
    const isInToolbar = event.target instanceof Element && event.target.closest('nav') !== null;
    if (!(isByKeyboard && isInToolbar) && !document.querySelector('dialog[open]')) focusPhone();
  });
  for (const card of elements('#cards section'))
    card.querySelector('.close')?.addEventListener('click', () => (card.hidden = true));
  for (const dialog of document.querySelectorAll('dialog')) {
    dialog.querySelector('.close')?.addEventListener('click', () => dialog.close());
    dialog.addEventListener('close', focusPhone);
  }
}

/**
 * @param {import('./player.js').Player} player
 * @param {import('./sound.js').Sound} sound
 */
export function connectToolbar(player, sound) {
  function applyMute() {
    const isMuted = recall('muted') !== '';
    sound.setMuted(isMuted);
    element('mute').setAttribute('aria-pressed', String(isMuted));
  }

  applyMute();
  element('mute').onclick = () => {
    remember('muted', element('mute').getAttribute('aria-pressed') === 'true' ? '' : 'yes');
    applyMute();
  };
  element('change-view').onclick = changeView;
  element('full-screen').hidden = !document.fullscreenEnabled;
  element('full-screen').onclick = toggleFullScreen;
  element('open-about').onclick = () => {
    player.run((core) => core.suspend());
    /** @type {HTMLDialogElement} */ (element('about')).showModal();
  };
}
