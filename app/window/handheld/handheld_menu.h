#pragma once

#include "app/window/handheld/handheld_panel.h"
#include "core/link/messages.h"

#include <QPointer>

#include <functional>
#include <memory>

class QMainWindow;

namespace brick::app {

/// The Handheld menu and what its actions do. The panel is built when there is first something to show in it.
class HandheldMenu : public QObject {
    Q_OBJECT

public:
    /// Fills `menu`, and becomes a child of `window`.
    HandheldMenu(QMainWindow& window, QMenu& menu, editor::Document& document,
                 emulator::Preferences& preferences);
    ~HandheldMenu() override;

    /// The handheld's part of the Devices page.
    HandheldPanel* panel();
    static void paintIcon(QPainter& painter, const QRectF& room);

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
    void panelWanted();
    void designWanted();
    void newGameWanted();

private:
    handheld::Session& session();
    /// Takes the port from the panel.
    handheld::Session& begin();
    void updateActions();

    /// Connects, asks for a file, and calls `use` with it for the same board.
    void withFile(const std::function<QString()>& askForFile,
                  const std::function<void(const QString& path)>& use);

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
    QPointer<HandheldPanel> panel_;
    HandheldPanel::Actions actions_{};
    /// Runs if the current job succeeds. Dialogs are opened here, because a Task must not open one.
    std::function<void()> onSuccess_;
};

} // namespace brick::app
