// Keeps the canvas at one pixel for each of the device's, and copies the LCD's pictures to it.

import { element } from './page.js';

/** @param {import('./player.js').Player} player */
export function connectScreen(player) {
  const canvas = /** @type {HTMLCanvasElement} */ (element('lcd'));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));

  player.onPixels = (pixels, x, y, width, height) => {
    const bytes = new Uint8ClampedArray(player.core.memory.buffer, pixels, 4 * canvas.width * canvas.height);
    context.putImageData(new ImageData(bytes, canvas.width), 0, 0, x, y, width, height);
  };

  /** @param {string} id */
  function deviceSizeOf(id) {
    const { width, height } = element(id).getBoundingClientRect();
    return [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  }

  function fit() {
    const [width, height] = deviceSizeOf('glass');
    const [roomWidth, roomHeight] = deviceSizeOf('dots');
    Object.assign(canvas, { width, height });
    canvas.style.width = `${width / devicePixelRatio}px`;
    canvas.style.height = `${height / devicePixelRatio}px`;
    player.run((core) => core.resize(width, height, roomWidth, roomHeight));
  }

  // Moving to another monitor changes the ratio, and no size.
  function watchRatio() {
    const refit = () => {
      fit();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', refit, { once: true });
  }

  new ResizeObserver(fit).observe(element('glass'));
  watchRatio();
}
