import { chromium } from 'playwright-core';

/** The Chromium that CHROMIUM names, with no window and no use of the network. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-gpu',
    ],
  });
}
