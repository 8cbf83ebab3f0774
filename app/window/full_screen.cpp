#include "app/window/full_screen.h"

#include "app/window/pages.h"
#include "app/window/play/play_page.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QMouseEvent>

namespace brick::app {

using namespace std::chrono_literals;

FullScreen::FullScreen(QMainWindow& window, const Pages& pages, PlayPage& page)
    : QObject(&window), window_(window), pages_(pages), page_(page) {
    window.installEventFilter(this);
    page.phone().installEventFilter(this);
    connect(&pages, &Pages::changed, this, [this] { showMenus(false); });
    pointerTimer_.setSingleShot(true);
    pointerTimer_.setInterval(2s);
    pointerTimer_.callOnTimeout(this, [this] {
        if (window_.isFullScreen())
            page_.phone().setCursor(Qt::BlankCursor);
    });
}

void FullScreen::toggle(QWidget& window) {
    window.setWindowState(window.windowState() ^ Qt::WindowFullScreen);
}

bool FullScreen::eventFilter(QObject* watched, QEvent* event) {
    // Wide enough for a finger.
    constexpr int kTopEdge = 24;
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowStateChange) {
        page_.setFullScreen(window_.isFullScreen());
        page_.phone().unsetCursor();
        pointerTimer_.start();
        showMenus(false);
    } else if (type == QEvent::MouseMove || type == QEvent::TouchBegin) {
        if (window_.isFullScreen())
            pointerTimer_.start();
        showMenus(static_cast<QPointerEvent*>(event)->point(0).position().y() < kTopEdge);
    } else if (watched == &window_) {
        return false;
    } else if (type == QEvent::MouseButtonDblClick || type == QEvent::MouseButtonRelease) {
        followClicks(*static_cast<QMouseEvent*>(event));
    } else if (type == QEvent::KeyPress && leavesAt(*static_cast<QKeyEvent*>(event))) {
        toggle(window_);
        return true;
    }
    return false;
}

bool FullScreen::leavesAt(const QKeyEvent& press) const {
    if (press.key() != Qt::Key_Escape || !window_.isFullScreen())
        return false;
    // As the phone's Back key, Esc goes back as far as it can first. Held down, it leaves from anywhere.
    const auto control = page_.phone().input().controlFor(press);
    return !control ||
           (control == emulator::controlOf(Key::C) && (page_.situation().isAtTop || press.isAutoRepeat()));
}

void FullScreen::followClicks(const QMouseEvent& event) {
    emulator::PhoneWidget& phone = page_.phone();
    const auto pressedAt = std::exchange(doubleClick_, std::nullopt);
    if (event.button() != Qt::LeftButton)
        return;
    // Two quick presses of a key are not a double click, and neither are two quick swipes.
    if (event.type() == QEvent::MouseButtonDblClick) {
        if (!phone.parts().keyAt(event.position() * phone.devicePixelRatioF()))
            doubleClick_ = event.position();
    } else if (pressedAt && (event.position() - *pressedAt).manhattanLength() < emulator::Swipe::kDeadZone) {
        // Queued, or the phone would move under the pointer and take this release for the end of a swipe.
        QMetaObject::invokeMethod(
            this, [this] { toggle(window_); }, Qt::QueuedConnection);
    }
}

void FullScreen::showMenus(bool isWanted) {
    const bool isAway = !isWanted && window_.isFullScreen() && pages_.current() == Pages::kPlay;
    // Squeezed rather than hidden, since a hidden menu bar's shortcuts do not work.
    window_.menuBar()->setMaximumHeight(isAway ? 0 : QWIDGETSIZE_MAX);
}

} // namespace brick::app
