#include "app/window/termination.h"

#include <QCoreApplication>
#include <QSocketNotifier>
#include <QThread>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace brick::app {
namespace {

// A signal handler can reach nothing but a global, and may not call Qt.
std::array<int, 2> terminationPipe{-1, -1};

std::function<void()> saveWork;
QtMessageHandler nextHandler = nullptr;

void saveOnce() {
    if (saveWork && QThread::currentThread() == qApp->thread())
        std::exchange(saveWork, {})();
}

/// When the display dies, Qt's X11 and Wayland plug-ins say so and exit, the latter without calling
/// atexit()'s functions.
void watchForLostDisplay(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (type == QtFatalMsg || message.contains(u" connection broke"))
        saveOnce();
    nextHandler(type, context, message);
}

void forwardTermination(int number) {
    // A second signal ends even a program that has hung.
    std::signal(number, SIG_DFL);
    const auto byte = char(number);
    [[maybe_unused]] const ssize_t written = write(terminationPipe[1], &byte, 1);
}

} // namespace

TerminationGuard::TerminationGuard(std::function<void()> save) {
    saveWork = std::move(save);
    nextHandler = qInstallMessageHandler(watchForLostDisplay);
    std::atexit(saveOnce);

    if (pipe2(terminationPipe.data(), O_CLOEXEC) != 0)
        return;
    auto* notifier = new QSocketNotifier(terminationPipe[0], QSocketNotifier::Read, this);
    QObject::connect(notifier, &QSocketNotifier::activated, this, [] {
        char number = 0;
        if (read(terminationPipe[0], &number, 1) == 1) {
            saveOnce();
            std::raise(number);
        }
    });
    // One that is ignored, as under nohup, stays so.
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        if (std::signal(number, forwardTermination) == SIG_IGN)
            std::signal(number, SIG_IGN);
}

TerminationGuard::~TerminationGuard() {
    saveWork = {};
    qInstallMessageHandler(nextHandler);
}

} // namespace brick::app
