#pragma once

#include "app/window/launch.h"
#include "app/window/pages.h"
#include "app/window/play/play_page.h"
#include "app/window/services.h"

#include <QMainWindow>

namespace brick::app {

class CubeMenu;
class DesignPage;
class DevicesPage;
class FileMenu;
class HandheldMenu;
class HelpMenu;
class HotKeyActions;
class Tethering;
class WindowSizes;

/// Makes the window's features, gives each what it needs, and connects their signals. None of them knows it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Services& services, const Launch& launch);
    ~MainWindow() override;

    Pages& pages() { return *pages_; }
    emulator::PhoneWidget& phone() { return playPage_->phone(); }

    /// Keeps the game, the settings and any unsaved edit at once, with no question and no display.
    void saveBeforeDying();

signals:
    /// The first picture is on the screen. Whatever would have delayed it starts now.
    void firstPainted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void addPages(const Launch& launch);
    void addFiles();
    void addGame();
    HandheldMenu& addHandheld();
    CubeMenu& addCube();
    void addDevices(HandheldMenu& handheld, CubeMenu& cube);
    void addView();
    void addHelp();

    Services& services_;
    QMenu* fileMenu_;
    QMenu* viewMenu_;
    QMenu* gameMenu_;
    Pages* pages_;
    PlayPage* playPage_;
    HotKeyActions* hotKeys_;
    WindowSizes* sizes_ = nullptr;
    DesignPage* designPage_ = nullptr;
    DevicesPage* devices_ = nullptr;
    FileMenu* files_ = nullptr;
    HelpMenu* help_ = nullptr;
    /// Destroyed before the phones that it joins to the board.
    std::unique_ptr<Tethering> tethering_;
    bool hasBeenShown_ = false;
};

} // namespace brick::app
