#include "emulator/runner.h"

#include "support/clock.h"

#include <QPointer>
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
    if (app != nullptr) {
        machine_.emplace(*app, *this).setKeyListener(listener_);
        pacer_.restart(timeSinceBoot());
        presentAndSleep();
    }
    emit appChanged();
}

void Runner::setKeyListener(KeyListener* listener) {
    listener_ = listener;
    if (machine_)
        machine_->setKeyListener(listener);
}

void Runner::apply(const std::function<void()>& change) {
    // A listener may answer a signal with a change; the outer call then presents it.
    if (isBusy_ || !machine_) {
        change();
        return;
    }
    {
        const QScopedValueRollback busy(isBusy_, true);
        machine_->advance(pacer_.take(timeSinceBoot()));
        change();
    }
    presentAndSleep();
}

void Runner::setSpeed(double speed) {
    speed_ = speed;
    changeHolds(0);
}

Runner::Hold Runner::hold() {
    changeHolds(1);
    return {this, [runner = QPointer(this)](void* /*self*/) {
                if (runner)
                    runner->changeHolds(-1);
            }};
}

void Runner::changeHolds(int change) {
    const bool wasHeld = isHeld();
    apply([&] {
        holds_ += change;
        pacer_.setSpeed(isHeld() ? 0 : speed_);
    });
    if (isHeld() != wasHeld)
        emit heldChanged(isHeld());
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

void Runner::typeKey(Key key) {
    if (machine_)
        apply([&] { machine_->setKey(key, true, true); });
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
    return QRandomGenerator::global()->generate();
}

void Runner::wake() {
    const Millis due = machine_->untilNextEvent();
    const auto now = timeSinceBoot();
    const auto lateness = duration_cast<microseconds>(-pacer_.waitFor(due, now));
    {
        // QTimer counts whole milliseconds, so it is set a fraction early and the fraction is borrowed.
        const QScopedValueRollback busy(isBusy_, true);
        machine_->advance(pacer_.take(now, due));
    }
    presentAndSleep();
    emit woke(lateness);
}

void Runner::presentAndSleep() {
    if (!machine_)
        return;
    machine_->present();
    if (const Millis due = machine_->untilNextEvent(); due == kForever || pacer_.speed() <= 0) {
        timer_.stop();
    } else {
        timer_.start(std::max(floor<milliseconds>(pacer_.waitFor(due, timeSinceBoot())), 0ms));
    }

    Scene scene;
    if (palette().colouring == Colouring::Coloured)
        app_->describe(scene);
    const KeySet keys = machine_->keysDown();
    publishFrame(Canvas(machine_->frame()), scene);
    publishKeys(keys);
}

} // namespace brick::emulator
