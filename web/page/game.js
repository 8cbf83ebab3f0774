// The page of a game in Lua.

import { startPage } from './main.js';
import { element } from './page.js';

// Challenges are Snake's.
element('open-challenge').hidden = true;

void startPage((player) => ({
  // See core/script/sandbox/jump.cpp.
  runJump(jump, call) {
    try {
      player().core.enterJump(call);
    } catch (thrown) {
      if (thrown !== jump) throw thrown;
    }
  },
  leaveJump(jump) {
    throw jump;
  },
  print: (text, size) => console.log('%s', new TextDecoder().decode(player().bytesAt(text, size))),
}));
