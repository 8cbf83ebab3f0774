#include "app/window/termination.h"

#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace brick::app {
namespace {

// A signal handler can reach nothing but a global, and may not call Qt.
std::array<int, 2> terminationPipe{-1, -1};

void noteTermination(int number) {
    // A second signal ends even a program that has hung.
    std::signal(number, SIG_DFL);
    const auto byte = char(number);
    [[maybe_unused]] const ssize_t written = write(terminationPipe[1], &byte, 1);
}

} // namespace

void onTermination(QObject& context, std::function<void()> lastWords) {
    if (pipe2(terminationPipe.data(), O_CLOEXEC) != 0)
        return;
    auto* notifier = new QSocketNotifier(terminationPipe[0], QSocketNotifier::Read, &context);
    QObject::connect(notifier, &QSocketNotifier::activated, &context, [lastWords = std::move(lastWords)] {
        char number = 0;
        if (read(terminationPipe[0], &number, 1) == 1) {
            lastWords();
            std::raise(number);
        }
    });
    // One that is ignored, as under nohup, stays so.
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        if (std::signal(number, noteTermination) == SIG_IGN)
            std::signal(number, SIG_IGN);
}

} // namespace brick::app
