#include "app/window/handheld/tethering.h"

#include "app/window/main_window.h"
#include "editor/workspace/live_phone.h"
#include "handheld/host/session.h"

namespace brick::app {

Tethering::Tethering(MainWindow& window, handheld::Session& session)
    : window_(window), session_(session), mirror_(session.tether()) {
    connect(&session, &handheld::Session::changed, this, &Tethering::update);
    connect(&session.tether(), &handheld::Tether::modeChanged, this, &Tethering::update);
    connect(&window, &MainWindow::pageChanged, this, &Tethering::update);
}

void Tethering::update() {
    const link::Mode mode = session_.board().isConnected() ? session_.tether().mode() : link::Mode::Alone;
    setMirrored(mode == link::Mode::Mirror);
    setLive(mode == link::Mode::Live);
}

void Tethering::setMirrored(bool isMirrored) {
    if (isMirrored == speed_.has_value())
        return;
    emulator::Emulator& emulator = window_.emulator();
    if (isMirrored) {
        emulator.suspend();
        speed_ = emulator.speed();
        emulator.setSpeed(0);
        window_.phone().setSource(&mirror_);
    } else {
        emulator.setSpeed(std::exchange(speed_, std::nullopt).value_or(1));
        window_.phone().setSource(&emulator);
    }
}

void Tethering::setLive(bool isLive) {
    auto* const designed =
        window_.currentPage() == MainWindow::kDesignPage ? window_.findChild<editor::LivePhone*>() : nullptr;
    emulator::PhoneSource* const source = designed != nullptr ? designed->source() : &window_.emulator();
    if (isLive ? feed_ && feed_->source() == source : !feed_)
        return;
    if (feed_) {
        // Whoever was playing on the board has lost the controls.
        feed_->setKeys({});
        feed_->source()->suspend();
        feed_.reset();
    }
    window_.phone().setSilent(isLive);
    if (!isLive)
        return;
    feed_.emplace(*source, session_.tether());
    if (designed != nullptr)
        connect(designed, &editor::LivePhone::sounded, &*feed_,
                [this, source](Tone tone) { session_.tether().play(tone, source->volume()); });
}

} // namespace brick::app
