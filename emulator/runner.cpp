#include "emulator/runner.h"

#include "support/clock.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace brick::emulator {

using namespace std::chrono;

Runner::Runner(Store& store, QObject* parent) : PhoneSource(parent), store_(store) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Runner::wake);
}

void Runner::setApp(App* app) {
    Q_ASSERT(!isBusy_);
    app_ = app;
    machine_.reset();
    timer_.stop();
    if (app == nullptr)
        return;
    machine_.emplace(*app, *this);
    lastReading_ = timeSinceBoot();
    owed_ = {};
    presentAndSleep();
}

void Runner::apply(const std::function<void()>& change) {
    // A listener may answer a signal with a change; the outer call then presents it.
    if (isBusy_ || !machine_) {
        change();
        return;
    }
    {
        const QScopedValueRollback busy(isBusy_, true);
        readClock();
        advance(Millis::zero());
        change();
    }
    presentAndSleep();
}

void Runner::setSpeed(double speed) {
    apply([&] { speed_ = speed; });
}

void Runner::step() {
    apply([this] {
        if (machine_ && machine_->untilNextEvent() != kForever)
            machine_->advanceExactly(machine_->untilNextEvent());
    });
}

void Runner::setTraits(const Traits& traits) {
    apply([&] { traits_ = traits; });
}

void Runner::setKey(Key key, bool isDown) {
    if (machine_)
        apply([&] { machine_->setKey(key, isDown); });
}

void Runner::suspend() {
    if (machine_)
        apply([this] { machine_->suspend(); });
}

void Runner::play(Tone tone) {
    if (speed_ > 0)
        tone.length = ceil<Millis>(tone.length / speed_);
    emit tonePlayed(tone);
}

std::uint32_t Runner::entropy() {
    return QRandomGenerator::system()->generate();
}

void Runner::wake() {
    const Millis due = machine_->untilNextEvent();
    readClock();
    const auto lateness = duration_cast<microseconds>((owed_ - due) / speed_);
    {
        // QTimer counts whole milliseconds, so it is set a fraction early and the fraction is borrowed.
        const QScopedValueRollback busy(isBusy_, true);
        advance(due);
    }
    presentAndSleep();
    emit woke(lateness);
}

void Runner::readClock() {
    constexpr Nanos kLongestCounted = hours(24);
    const Nanos now = timeSinceBoot();
    owed_ += duration_cast<Nanos>((now - std::exchange(lastReading_, now)) * speed_);
    owed_ = std::min(owed_, kLongestCounted);
}

void Runner::advance(Millis atLeast) {
    const Millis elapsed = std::max(floor<Millis>(owed_), atLeast);
    owed_ -= elapsed;
    machine_->advance(elapsed);
}

void Runner::presentAndSleep() {
    if (!machine_)
        return;
    machine_->present();
    if (const Millis due = machine_->untilNextEvent(); due == kForever || speed_ <= 0) {
        timer_.stop();
    } else {
        const auto wait = (due - owed_) / speed_ - (timeSinceBoot() - lastReading_);
        timer_.start(std::max(floor<milliseconds>(wait), 0ms));
    }

    Scene scene;
    if (palette().colouring == Colouring::Coloured)
        app_->describe(scene);
    const KeySet keys = machine_->keysDown();
    publishFrame(Canvas(machine_->frame()), scene);
    publishKeys(keys);
}

} // namespace brick::emulator
