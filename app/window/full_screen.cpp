#include "app/window/full_screen.h"

#include "app/window/pages.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QMouseEvent>

namespace brick::app {

FullScreen::FullScreen(QMainWindow& window, const Pages& pages, QWidget& phone)
    : QObject(&window), window_(window), pages_(pages) {
    window.installEventFilter(this);
    phone.installEventFilter(this);
    connect(&pages, &Pages::changed, this, [this] { showMenus(false); });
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
    const bool isAway = !isWanted && window_.isFullScreen() && pages_.current() == Pages::kPlay;
    // Squeezed rather than hidden, since a hidden menu bar's shortcuts do not work.
    window_.menuBar()->setMaximumHeight(isAway ? 0 : QWIDGETSIZE_MAX);
}

} // namespace brick::app
