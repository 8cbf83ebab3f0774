#pragma once

#include "core/link/messages.h"
#include "device/task.h"

#include <QObject>

#include <functional>
#include <memory>

class QAction;
class QMainWindow;
class QMenu;

namespace brick::editor {
class Document;
}

namespace brick::emulator {
class Preferences;
}

namespace brick::handheld {
class Session;
}

namespace brick::app {

class HandheldDock;

/// The Handheld menu and what its actions do. The dock is built when there is first something to show in it.
class HandheldMenu : public QObject {
    Q_OBJECT

public:
    /// Fills `menu`, and becomes a child of `window`.
    HandheldMenu(QMainWindow& window, QMenu& menu, editor::Document& document,
                 emulator::Preferences& preferences);
    ~HandheldMenu() override;

public slots:
    /// Starts looking for boards. Call it after the first paint, which it would otherwise delay.
    void startWatching();

signals:
    void notice(const QString& message);
    /// The board's pack was saved in this file, which the user expects to be opened.
    void fileFetched(const QString& path);
    /// Emitted once, before any board is connected. The session lives as long as this object.
    void sessionCreated(brick::handheld::Session& session);
    void mirrorStarted();

private:
    handheld::Session& session();
    void showDock();
    /// Shows the dock, and takes the port from it.
    handheld::Session& begin();
    void updateActions();

    /// Connects, asks for a file, and runs `makeTask` with it on the same board.
    void runWithFile(const QString& failureTitle, const std::function<QString()>& askForFile,
                     const std::function<Task<QString>(const QString& path)>& makeTask);

    void send();
    void fetch();
    void setMode(link::Mode mode, bool isOn);
    void backUp();
    void restore();
    void flash();
    /// A file name made from the name of the board's pack.
    QString suggestedName(QStringView suffix);

    QMainWindow& window_;
    editor::Document& document_;
    emulator::Preferences& preferences_;
    std::unique_ptr<handheld::Session> session_;
    HandheldDock* dock_ = nullptr;
    /// As the dock lays them out.
    QList<QList<QAction*>> rows_;
    QAction* panelAction_;
    QAction* mirrorAction_;
    QAction* liveAction_;
    /// Runs if the current job succeeds. Dialogs are opened here, because a Task must not open one.
    std::function<void()> onSuccess_;
    bool hasFailure_ = false;
};

} // namespace brick::app
