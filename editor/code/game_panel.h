#pragma once

#include "editor/code/live_game.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace brick::editor {

/// Under the live phone: how the game stands, and what it would take of the handheld.
class GamePanel : public QWidget {
    Q_OBJECT

public:
    explicit GamePanel(LiveGame& game);

signals:
    void restartRequested();

private:
    void refresh();

    LiveGame& game_;
    QLabel* status_;
    QProgressBar* time_;
    QProgressBar* memory_;
};

} // namespace brick::editor
