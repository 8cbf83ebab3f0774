#pragma once

// Overlays that each show a line of figures.

#include "emulator/phone/overlay.h"

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>
#include <ctime>

namespace brick::emulator {

class PhoneWidget;
class Runner;

class Meter : public Overlay {
    Q_OBJECT

public:
    Meter();

    const QString& text() const { return text_; }
    void paint(QPainter& painter, Stage& stage) override;

protected:
    /// Describes the time since the last call.
    virtual QString sample(double seconds) = 0;

private:
    QTimer timer_;
    QElapsedTimer sinceSample_;
    QString text_;
};

/// New pictures on the LCD, fading included, and the App's own frames.
class FrameRateMeter : public Meter {
    Q_OBJECT

public:
    explicit FrameRateMeter(PhoneWidget& phone);

private:
    QString sample(double seconds) override;

    int pictures_ = 0;
    int frames_ = 0;
    QMetaObject::Connection source_;
};

/// How far from their due times the App's events ran.
class TimingMeter : public Meter {
    Q_OBJECT

public:
    explicit TimingMeter(const Runner& runner);

private:
    QString sample(double seconds) override;

    int events_ = 0;
    std::chrono::microseconds worst_{};
};

class CpuMeter : public Meter {
    Q_OBJECT

    QString sample(double seconds) override;

    std::clock_t used_ = std::clock();
};

class DropoutMeter : public Meter {
    Q_OBJECT

    QString sample(double seconds) override;
};

} // namespace brick::emulator
