#pragma once

#include <QObject>

namespace brick::app {

class MainWindow;

/// Puts the menu bar away while the phone has the full screen, and brings it back for a pointer at the top.
class FullScreen : public QObject {
public:
    explicit FullScreen(MainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showMenus(bool isWanted);

    MainWindow& window_;
};

} // namespace brick::app
