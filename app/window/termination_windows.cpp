#include "app/window/termination.h"

#include <QGuiApplication>

#include <qt_windows.h>

namespace brick::app {
namespace {

// A console's handler can reach nothing but a global.
std::function<void()> saveWork;

/// Runs on a thread of its own. The next handler then ends the program.
BOOL WINAPI saveBeforeConsoleEnds(DWORD /*event*/) {
    QMetaObject::invokeMethod(qApp, saveWork, Qt::BlockingQueuedConnection);
    return FALSE;
}

} // namespace

TerminationGuard::TerminationGuard(std::function<void()> save) {
    saveWork = std::move(save);
    // The user is signing out, or the computer is shutting down.
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, saveWork, Qt::DirectConnection);
    SetConsoleCtrlHandler(saveBeforeConsoleEnds, TRUE);
}

TerminationGuard::~TerminationGuard() {
    SetConsoleCtrlHandler(saveBeforeConsoleEnds, FALSE);
}

} // namespace brick::app
