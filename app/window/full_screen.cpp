#include "app/window/full_screen.h"

#include "app/window/main_window.h"

#include <QMenuBar>
#include <QMouseEvent>

namespace brick::app {

FullScreen::FullScreen(MainWindow& window) : QObject(&window), window_(window) {
    window.installEventFilter(this);
    window.phone().installEventFilter(this);
    connect(&window, &MainWindow::pageChanged, this, [this] { showMenus(false); });
}

bool FullScreen::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Wide enough for a finger.
    constexpr int kTopEdge = 24;
    if (event->type() == QEvent::WindowStateChange) {
        showMenus(false);
    } else if (event->type() == QEvent::MouseMove || event->type() == QEvent::TouchBegin) {
        showMenus(static_cast<QPointerEvent*>(event)->point(0).position().y() < kTopEdge);
    }
    return false;
}

void FullScreen::showMenus(bool isWanted) {
    const bool isAway = !isWanted && window_.isFullScreen() && window_.currentPage() == MainWindow::kPlayPage;
    // Squeezed rather than hidden, since a hidden menu bar's shortcuts do not work.
    window_.menuBar()->setMaximumHeight(isAway ? 0 : QWIDGETSIZE_MAX);
}

} // namespace brick::app
