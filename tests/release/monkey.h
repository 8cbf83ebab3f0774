#pragma once

#include "tests/release/monkey_places.h"

#include <QEventLoop>

#include <random>

class QFileDialog;

namespace brick::test {

/// Goes from place to place in the window, and uses each at random: keys, clicks, drags, menus and drops. It
/// prints a line before each action.
///
/// It acts from the event loop, so it goes on inside dialogs. It keeps to the files in the current folder.
class Monkey : public QObject {
public:
    static constexpr int kActionsInVisit = 40;

    /// `describe` gives the program's state, for the lines that are printed.
    Monkey(app::MainWindow& window, std::uint32_t seed, std::function<QString()> describe);

    /// Returns once it has acted often enough and every dialog is closed: how often it used the place itself.
    int visit(const Place& place);

    int below(qsizetype bound) { return int(random_() % bound); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    template <class List>
    auto anyOf(const List& list) {
        return *std::next(std::begin(list), below(qsizetype(std::size(list))));
    }

    void tick();
    void close(QWidget& dialog);
    void setOut();
    /// Takes the next step on the way to the place. False if there is nothing left to do for that.
    bool travel(QWidget* dialog);
    void act(QWidget* dialog);
    void typeKey(QWidget& top);
    QPoint anyPointIn(QWidget& area);
    void useMouse(QWidget& area);
    void triggerAction();
    void answer(QFileDialog& dialog);
    QString anyFile();
    void log(const QString& action) const;

    app::MainWindow& window_;
    std::mt19937 random_;
    std::function<QString()> describe_;
    QEventLoop loop_;
    int busyLoopLevel_ = -1;

    const Place* place_ = nullptr;
    /// How far it has come on the way there. -1 while it closes what is open.
    qsizetype step_ = -1;
    int waitsLeft_ = 0;
    int actionsLeft_ = 0;
    int actionsAway_ = 0;
    int uses_ = 0;
    int closings_ = 0;
};

} // namespace brick::test
