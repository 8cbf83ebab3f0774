// Plays the buzzer's samples through Web Audio.

/** In seconds. A tone is rendered in pieces of this length, two ahead of what is heard. */
const PIECE = 0.25;
/** In seconds: enough for a piece to start where it is told to, so that the next one joins it. */
const LEAD = 0.006;
/** In milliseconds. An open audio device keeps the processor awake, so such a silence closes it, except in play. */
const LONGEST_SILENCE = 2000;

export class Sound {
  #player;
  #room;
  #samples;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Set<AudioBufferSourceNode>} */
  #queued = new Set();
  #queueEnd = 0;
  #silenceTimer = 0;
  #isMuted = false;

  /** @param {import('./player.js').Player} player */
  constructor(player) {
    this.#player = player;
    this.#room = player.core.sampleRate() * PIECE;
    this.#samples = player.core.allocate(this.#room * Int16Array.BYTES_PER_ELEMENT);
    player.addEventListener('tone', () => this.#restart());
    // Browsers allow sound only after a gesture. Opening it takes a while, so that waits for the release.
    for (const gesture of ['keyup', 'pointerup', 'click']) addEventListener(gesture, () => this.#open());
  }

  /** @param {boolean} isMuted */
  setMuted(isMuted) {
    this.#isMuted = isMuted;
    this.#stop();
  }

  #open() {
    if (this.#isMuted || this.#context?.state === 'running' || !window.AudioContext) return;
    this.#context ??= new AudioContext({ sampleRate: this.#player.core.sampleRate() });
    if (this.#queued.size === 0) this.#restart();
    else void this.#context.resume();
  }

  #stop() {
    for (const source of this.#queued) source.stop();
    this.#queued.clear();
  }

  #restart() {
    this.#stop();
    const context = this.#context;
    if (!context || this.#isMuted) return;
    void context.resume();
    this.#closeWhenSilent(context);
    this.#queueEnd = 0;
    this.#queuePiece(context);
    this.#queuePiece(context);
  }

  /** @param {AudioContext} context */
  #closeWhenSilent(context) {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = setTimeout(() => {
      if (this.#queued.size > 0 || this.#player.core.isInPlay()) this.#closeWhenSilent(context);
      else void context.suspend();
    }, LONGEST_SILENCE);
  }

  /** @param {AudioContext} context */
  #queuePiece(context) {
    const { core } = this.#player;
    const count = core.renderSound(this.#samples, this.#room);
    if (count === 0) return;
    const buffer = context.createBuffer(1, count, core.sampleRate());
    const channel = buffer.getChannelData(0);
    new Int16Array(core.memory.buffer, this.#samples, count).forEach((sample, index) => {
      channel[index] = sample / 32768;
    });

    const source = new AudioBufferSourceNode(context, { buffer });
    source.onended = () => this.#queued.delete(source) && this.#queuePiece(context);
    source.connect(context.destination);
    const start = Math.max(this.#queueEnd, context.currentTime + LEAD);
    source.start(start);
    this.#queueEnd = start + buffer.duration;
    this.#queued.add(source);
  }
}
