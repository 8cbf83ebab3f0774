#pragma once

#include "core/link/messages.h"

#include <QObject>

#include <functional>
#include <memory>

class QAction;

namespace brick::handheld {
class Session;
}

namespace brick::app {

class HandheldDock;
class MainWindow;
class Tethering;

/// The Handheld menu and what its actions do. Boards are looked for only once the window is up, and the dock
/// is built when there is first something to show in it.
class HandheldMenu : public QObject {
    Q_OBJECT

public:
    explicit HandheldMenu(MainWindow& window);
    ~HandheldMenu() override;

private:
    handheld::Session& session();
    void showDock();
    /// Shows the dock, and takes the port from it.
    handheld::Session& begin();
    void updateActions();

    void send();
    void fetch();
    void setMode(link::Mode mode, bool isOn);
    void backUp();
    void restore();
    void flash();
    QString askWhereToSave(const QString& title, const QString& filter, const QString& suffix);

    MainWindow& window_;
    std::unique_ptr<handheld::Session> session_;
    std::unique_ptr<Tethering> tethering_;
    HandheldDock* dock_ = nullptr;
    /// As the dock lays them out.
    QList<QList<QAction*>> rows_;
    QAction* panelAction_;
    QAction* mirrorAction_;
    QAction* liveAction_;
    /// What follows the work in hand if that ends well: things that open a dialog, which no Task may do.
    std::function<void()> sequel_;
};

} // namespace brick::app
