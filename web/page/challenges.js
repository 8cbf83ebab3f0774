// Offers the last game as a challenge, and opens those of others.

import { element, showMessage, text } from './page.js';

/** The names of texts, in the order of ChallengeError. */
const CHALLENGE_ERRORS = ['noChallenge', 'hugeChallenge', 'damagedChallenge', 'newerChallenge'];

/** On the disk or in a frame, the page has no address that a friend could open. */
const hasAddress = location.protocol.startsWith('http') && window.top === window;

/** @param {import('./player.js').Player} player */
export function connectChallenges(player) {
  const dialog = /** @type {HTMLDialogElement} */ (element('challenge'));
  const shared = /** @type {HTMLInputElement} */ (element('share-text'));
  const pasted = /** @type {HTMLInputElement} */ (element('accept-text'));

  function openDialog() {
    player.run((core) => core.suspend());
    const code = player.textAt(player.core.writeChallenge());
    shared.value = hasAddress ? new URL(`#${code}`, location.href).href : code;
    const whyNot = player.core.finalScore() < 0 ? 'playFirst' : 'cannotShare';
    const help = hasAddress ? 'sendLink' : 'sendCode';
    element('share-help').textContent = text(code ? help : whyNot);
    element('share-row').hidden = !code;
    element('copy').textContent = text('copy');
    pasted.value = '';
    dialog.showModal();
    (code ? element('copy') : pasted).focus();
  }

  async function copy() {
    shared.select();
    try {
      await navigator.clipboard.writeText(shared.value);
    } catch {
      // A frame is refused the clipboard, but may still copy what is selected.
      if (!document.execCommand('copy')) return;
    }
    element('copy').textContent = text('copied');
  }

  /** @param {string} challenge */
  function accept(challenge) {
    const score = player.run((core) => {
      if (core.isInPlay()) core.suspend();
      return core.readChallenge(player.pass(challenge));
    });
    if (score < 0) return showMessage(CHALLENGE_ERRORS[-1 - score]);
    element('rival-score').textContent = String(score);
    element('rival-foreign').hidden = Boolean(player.core.isRivalFromThisPack());
    element('rival').hidden = false;
    element('result').hidden = element('message').hidden = true;
  }

  function acceptAddress() {
    if (location.hash.startsWith('#challenge')) accept(location.hash);
  }

  let shownScore = -1;
  player.addEventListener('change', () => {
    const score = player.core.finalScore();
    if (score === shownScore) return;
    shownScore = score;
    element('result-score').textContent = String(score);
    element('result').hidden = score < 0;
  });

  element('open-challenge').onclick = element('share').onclick = openDialog;
  element('copy').onclick = copy;
  shared.onfocus = () => shared.select();
  // Not a form, which a sandboxed frame would refuse to submit.
  element('accept').onclick = () => {
    dialog.close();
    accept(pasted.value);
  };
  pasted.onkeydown = (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    event.stopPropagation();
    element('accept').click();
  };
  element('race').onclick = () => {
    player.run((core) => core.raceRival());
    showMessage('steerToStart');
  };
  element('watch').onclick = () => {
    player.run((core) => core.watchRival());
    element('message').hidden = true;
  };
  addEventListener(
    'paste',
    ({ clipboardData }) => dialog.open || accept(clipboardData?.getData('text') ?? ''),
  );
  addEventListener('hashchange', acceptAddress);
  acceptAddress();
}
