#pragma once

#include "emulator/preferences.h"

class QMainWindow;

namespace brick::app {

class Pages;
class PlayPage;

/// Gives each page its own size of the window, within the screen, and keeps it for the next launch. A window
/// that is maximised or full screen stays so.
class WindowSizes : public QObject {
public:
    /// Make it before the first page is opened.
    WindowSizes(QMainWindow& window, Pages& pages, PlayPage& play, emulator::Preferences& preferences);

    /// Lets the phone draw itself while the rest of the window is built.
    void preparePhone();
    void save();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static constexpr int kNoPage = -1;

    bool isResizable() const;
    /// The Play page's size belongs to the saved view, and not to one that the command line chose.
    bool isKept(int page) const;
    /// Without what the Play page's bars have added.
    void remember();
    void sizeForPage();
    /// `others` is what the window has round its pages.
    QSize bestPlaySize(QSize others) const;
    QSize surroundings() const;
    void resize(QSize size);
    void moveOntoScreen();

    QMainWindow& window_;
    Pages& pages_;
    PlayPage& play_;
    emulator::Preferences& preferences_;
    QMap<int, QSize> sizes_;
    /// The page whose size the window has, or will have again after full screen.
    int sizedPage_ = kNoPage;
    bool isPlaced_ = false;
};

} // namespace brick::app
