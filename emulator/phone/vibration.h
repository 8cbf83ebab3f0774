#pragma once

#include "core/engine/millis.h"

#include <QDeadlineTimer>
#include <QPointF>
#include <QTimer>

namespace brick::emulator {

/// The shaking of the body while the vibration motor runs.
class Vibration : public QObject {
    Q_OBJECT

public:
    Vibration() {
        timer_.setInterval(kSwingMs);
        connect(&timer_, &QTimer::timeout, this, &Vibration::swing);
    }

    void run(Millis length) {
        end_.setRemainingTime(length.count());
        timer_.start();
        swing();
    }

    /// At most 1 each way, and zero at rest.
    QPointF offset() const { return offset_; }

signals:
    void moved();

private:
    static constexpr int kSwingMs = 22;

    void swing() {
        constexpr QPointF kOrbit[] = {{1, -0.3}, {-1, 0.4}, {0.7, 0.5}, {-0.8, -0.4}};
        if (end_.hasExpired())
            timer_.stop();
        offset_ = timer_.isActive() ? kOrbit[swings_++ % std::size(kOrbit)] : QPointF();
        emit moved();
    }

    QTimer timer_;
    QDeadlineTimer end_;
    QPointF offset_;
    unsigned swings_ = 0;
};

} // namespace brick::emulator
