#pragma once

#include "emulator/preferences.h"

class QWidget;

namespace brick::app {

class FileMenu;
class HelpMenu;
class Pages;

/// The shelf of packs. What is chosen on it is opened, and then played or designed.
QWidget* makePacksPage(emulator::Preferences& preferences, FileMenu& files, Pages& pages, HelpMenu& help);

} // namespace brick::app
