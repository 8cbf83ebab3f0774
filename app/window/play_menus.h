#pragma once

#include "app/window/pages.h"
#include "app/window/play_page.h"
#include "emulator/emulator.h"
#include "emulator/input/gamepads.h"

namespace brick::app {

void addViewActions(QMenu& menu, Pages& pages, PlayPage& page, emulator::Emulator& emulator,
                    emulator::Preferences& preferences);
void addGameActions(QMenu& menu, QWidget& window, emulator::Emulator& emulator,
                    emulator::Preferences& preferences, const emulator::Gamepads& gamepads);

} // namespace brick::app
