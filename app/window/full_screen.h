#pragma once

#include <QObject>

class QMainWindow;

namespace brick::app {

class Pages;

/// Puts the menu bar away while the phone has the full screen, and brings it back for a pointer at the top.
class FullScreen : public QObject {
public:
    FullScreen(QMainWindow& window, const Pages& pages, QWidget& phone);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showMenus(bool isWanted);

    QMainWindow& window_;
    const Pages& pages_;
};

} // namespace brick::app
