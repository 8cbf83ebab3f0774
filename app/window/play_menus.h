#pragma once

#include "app/window/pages.h"
#include "app/window/play/hot_key_actions.h"
#include "app/window/play/play_page.h"
#include "emulator/emulator.h"
#include "emulator/input/gamepads.h"

namespace brick::app {

void addViewActions(QMenu& menu, Pages& pages, PlayPage& page, emulator::Emulator& emulator,
                    emulator::Preferences& preferences, HotKeyActions& hotKeys);
void addGameActions(QMenu& menu, QMainWindow& window, emulator::Emulator& emulator,
                    emulator::Preferences& preferences, const emulator::Gamepads& gamepads,
                    HotKeyActions& hotKeys);

} // namespace brick::app
