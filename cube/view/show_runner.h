#pragma once

#include "cube/logic/show.h"

#include <QSet>
#include <QTimer>

namespace brick::cube {

/// Runs one Show for all that look at it, and rests while none does.
class ShowRunner : public QObject {
    Q_OBJECT

public:
    ShowRunner(const Settings& settings, quint32 seed, QObject* parent = nullptr);

    const Show& show() const { return show_; }
    const Frame& frame() const { return frame_; }
    bool isRunning() const { return timer_.isActive(); }

    /// A watcher must say that it has stopped before it is destroyed.
    void setWatching(const QObject* watcher, bool isWatching);
    void setSettings(const Settings& settings) { show_.setSettings(settings); }
    void steer(Direction direction) { show_.steer(direction); }
    void restart(quint32 seed) { show_ = Show(show_.settings(), seed); }

signals:
    void frameChanged(const brick::cube::Frame& frame);

private:
    Show show_;
    Frame frame_{};
    QTimer timer_;
    QSet<const QObject*> watchers_;
};

} // namespace brick::cube
