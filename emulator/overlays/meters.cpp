#include "emulator/overlays/meters.h"

#include "emulator/phone/phone_widget.h"
#include "emulator/runner.h"

#include <QPainter>

namespace brick::emulator {

using namespace std::chrono_literals;

Meter::Meter() : text_(tr("Measuring…")) {
    connect(&timer_, &QTimer::timeout, this, [this] {
        if (const QString text = sample(double(sinceSample_.restart()) / 1000);
            std::exchange(text_, text) != text)
            emit changed();
    });
    timer_.start(1s);
    sinceSample_.start();
}

void Meter::paint(QPainter& painter, Stage& stage) {
    painter.translate(stage.corner);
    painter.scale(stage.ratio, stage.ratio);
    const QRect panel({}, painter.fontMetrics().size(Qt::TextSingleLine, text_) + QSize(14, 6));
    painter.fillRect(panel, QColor(0, 0, 0, 190));
    painter.setPen(Qt::white);
    painter.drawText(panel, Qt::AlignCenter, text_);
    stage.corner.ry() += qRound((panel.height() + 2) * stage.ratio);
}

FrameRateMeter::FrameRateMeter(PhoneWidget& phone) {
    const auto followSource = [this, &phone] {
        disconnect(source_);
        if (phone.source() != nullptr)
            source_ = connect(phone.source(), &PhoneSource::frameChanged, this, [this] { ++frames_; });
    };
    connect(&phone, &PhoneWidget::lcdChanged, this, [this] { ++pictures_; });
    connect(&phone, &PhoneWidget::sourceChanged, this, followSource);
    followSource();
}

QString FrameRateMeter::sample(double seconds) {
    return tr("Frames a second: LCD %1, game %2")
        .arg(qRound(std::exchange(pictures_, 0) / seconds))
        .arg(qRound(std::exchange(frames_, 0) / seconds));
}

TimingMeter::TimingMeter(const Runner& runner) {
    connect(&runner, &Runner::woke, this, [this](std::chrono::microseconds lateness) {
        ++events_;
        worst_ = std::max(worst_, std::chrono::abs(lateness));
    });
}

QString TimingMeter::sample(double /*seconds*/) {
    if (std::exchange(events_, 0) == 0)
        return tr("Step timing: asleep");
    return tr("Step timing: within %L1 ms").arg(std::exchange(worst_, {}) / 1.0ms, 0, 'f', 1);
}

QString CpuMeter::sample(double seconds) {
    const std::clock_t now = std::clock();
    const double busy = double(now - std::exchange(used_, now)) / CLOCKS_PER_SEC;
    return tr("CPU: %L1% of a core").arg(100 * busy / seconds, 0, 'f', 1);
}

QString DropoutMeter::sample(double /*seconds*/) {
    return tr("Sound dropouts: %1").arg(Buzzer::dropouts());
}

} // namespace brick::emulator
