#pragma once

class QWidget;

namespace brick {
class FileStore;
}

namespace brick::app {

/// Whether the program may end: every score and paused game is on disk, or the user has given them up.
bool mayQuit(FileStore& store, QWidget& window);

} // namespace brick::app
