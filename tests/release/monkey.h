#pragma once

#include "app/window/main_window.h"
#include "tests/handheld/simulated_board.h"

#include <QMap>

#include <random>

class QFileDialog;

namespace brick::test {

/// Uses the window at random: keys, clicks, drags, menus, drops, and the board's cable.
///
/// It acts from the event loop, so it goes on inside dialogs. It keeps to `folder` and to the simulated
/// board.
class Monkey : public QObject {
    Q_OBJECT

public:
    Monkey(app::MainWindow& window, SimulatedBoard& board, QString folder, std::uint32_t seed);

    /// Returns when it has acted that often and every dialog is closed.
    void run(int actions);

    /// How often each kind of thing was done or seen, to show what a run reached.
    QMap<QString, int> tally;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int below(qsizetype bound) { return int(random_() % bound); }
    template <class List>
    auto anyOf(const List& list) {
        return *std::next(std::begin(list), below(qsizetype(std::size(list))));
    }

    void act();
    void actOn(QWidget& top);
    void typeKey(QWidget& top);
    void useMouse(QWidget& top);
    void triggerAction();
    void dropFile();
    void answer(QFileDialog& dialog);
    void pullCable();
    QString anyFile();

    app::MainWindow& window_;
    SimulatedBoard& board_;
    QString folder_;
    std::mt19937 random_;
    QEventLoop loop_;
    int actionsLeft_ = 0;
    int busyLoopLevel_ = -1;
    bool isPlugged_ = true;
};

} // namespace brick::test
