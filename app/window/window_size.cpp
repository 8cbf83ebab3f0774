#include "app/window/window_size.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>

namespace brick::app {
namespace {

/// Room for a title bar and a frame.
constexpr QSize kWindowFrame(8, 36);
constexpr QLatin1String kGeometrySection("geometry");

} // namespace

void growToFit(QWidget& window, QSize wanted) {
    if (!window.isMaximized() && !window.isFullScreen())
        window.resize(
            window.size().expandedTo(wanted.boundedTo(window.screen()->availableSize() - kWindowFrame)));
}

void fitToPhone(QMainWindow& window, const emulator::PhoneWidget& phone) {
    if (window.isMaximized() || window.isFullScreen())
        return;
    // Menus, bars and docks. Before the window is shown there are only the menus.
    const QSize others =
        window.isVisible() ? window.size() - phone.size() : QSize(0, window.menuBar()->sizeHint().height());
    const QRect screen = window.screen()->availableGeometry();
    window.resize(
        emulator::PhoneLayout::bestSize(phone.presentation(), screen.size() - kWindowFrame - others) +
        others);
    // A taller window must not hang off the bottom of the screen.
    if (const int excess = window.frameGeometry().bottom() - screen.bottom();
        window.isVisible() && excess > 0)
        window.move(window.x(), std::max(window.y() - excess, screen.top()));
}

void restoreWindowSize(QMainWindow& window, const emulator::PhoneWidget& phone,
                       const emulator::Preferences& preferences) {
    const QByteArray saved =
        QByteArray::fromBase64(preferences.section(kGeometrySection).toString().toLatin1());
    if (phone.presentation().view != preferences.options().view || !window.restoreGeometry(saved))
        fitToPhone(window, phone);
}

void saveWindowSize(const QMainWindow& window, const emulator::PhoneWidget& phone,
                    emulator::Preferences& preferences) {
    if (phone.presentation().view == preferences.options().view)
        preferences.setSection(kGeometrySection, QString::fromLatin1(window.saveGeometry().toBase64()));
}

} // namespace brick::app
