// A folder that stands for the drive that the boot ROM shows.

import fs from 'node:fs';
import path from 'node:path';
import { pagesOf } from './uf2.js';

const INFO = 'INFO_UF2.TXT';
const POLL_MILLISECONDS = 50;

export class Drive {
  #folder;
  #timer;
  #madeFolder;
  /** The modification time of each file that was there before, which is ignored unless it changes. */
  #existingFiles;

  /**
   * @param {string} folder
   * @param {(pages: Map<number, Uint8Array>) => void} onFirmware Called when a whole UF2 file has come.
   */
  constructor(folder, onFirmware) {
    this.#folder = folder;
    this.#madeFolder = fs.mkdirSync(folder, { recursive: true }) !== undefined;
    this.#existingFiles = new Map(this.#uf2Files().map((file) => [file, fs.statSync(file).mtimeMs]));
    fs.writeFileSync(
      path.join(folder, INFO),
      'UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n',
    );
    this.#timer = setInterval(() => {
      for (const file of this.#uf2Files()) {
        const pages =
          this.#existingFiles.get(file) !== fs.statSync(file).mtimeMs && pagesOf(fs.readFileSync(file));
        if (!pages) continue;
        fs.rmSync(file);
        return onFirmware(pages);
      }
    }, POLL_MILLISECONDS);
  }

  remove() {
    clearInterval(this.#timer);
    fs.rmSync(path.join(this.#folder, INFO), { force: true });
    if (this.#madeFolder && fs.readdirSync(this.#folder).length === 0) fs.rmdirSync(this.#folder);
  }

  #uf2Files() {
    const names = fs.readdirSync(this.#folder).filter((name) => /\.uf2$/i.test(name));
    return names.map((name) => path.join(this.#folder, name));
  }
}
