#include "editor/tune/audition.h"

#include "support/clock.h"

namespace brick::editor {
namespace {

constexpr Millis kPlayHeadPeriod{16};
constexpr qint64 kMillisInMinute = 60'000;

} // namespace

Audition::Audition() {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Audition::wake);
}

void Audition::setMelody(const Melody& melody) {
    if (isPlaying() && melody.tempo != melody_.tempo) {
        due_ = origin_ = melody.tune().timeOf(tick());
        began_ = timeSinceBoot();
    }
    melody_ = melody;
}

void Audition::start(int tick) {
    const Millis from = melody_.tune().timeOf(tick);
    due_ = origin_ = from < melody_.tune().length() ? from : Millis();
    began_ = timeSinceBoot();
    wake();
}

void Audition::stop() {
    if (!isPlaying())
        return;
    began_.reset();
    timer_.stop();
    emit sounded({});
    emit stopped();
}

Millis Audition::position() const {
    return origin_ + std::chrono::floor<Millis>(timeSinceBoot() - *began_);
}

int Audition::tick() const {
    return int(qint64(position().count()) * melody_.tempo * Note::kTicksPerBeat / kMillisInMinute);
}

void Audition::wake() {
    const Millis now = position();
    // Each tone is taken from where it was due, so that a late wake-up skips no blip.
    if (now >= due_) {
        const Tone tone = melody_.tune().toneAt(due_);
        if (tone.length == Millis())
            return loops_ && due_ > Millis() ? start(0) : stop();
        due_ += tone.length;
        emit sounded(tone);
    }
    emit moved(tick());
    timer_.start(std::clamp(due_ - now, Millis(), kPlayHeadPeriod));
}

} // namespace brick::editor
