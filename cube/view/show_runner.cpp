#include "cube/view/show_runner.h"

namespace brick::cube {

ShowRunner::ShowRunner(const Settings& settings, quint32 seed, QObject* parent)
    : QObject(parent), show_(settings, seed) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(kFrameMs);
    connect(&timer_, &QTimer::timeout, this, [this] {
        show_.advance();
        show_.draw(frame_);
        emit frameChanged(frame_);
    });
}

void ShowRunner::setWatching(const QObject* watcher, bool isWatching) {
    if (isWatching)
        watchers_.insert(watcher);
    else
        watchers_.remove(watcher);
    if (watchers_.isEmpty())
        timer_.stop();
    else if (!timer_.isActive())
        timer_.start();
}

} // namespace brick::cube
