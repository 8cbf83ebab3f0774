#include "app/window/handheld/tethering.h"

#include "editor/workspace/live_phone.h"
#include "handheld/host/session.h"

namespace brick::app {

Tethering::Tethering(handheld::Session& session, emulator::Emulator& emulator, emulator::PhoneWidget& phone)
    : session_(session), emulator_(emulator), phone_(phone), mirror_(session.tether()) {
    connect(&session, &handheld::Session::changed, this, &Tethering::update);
    connect(&session.tether(), &handheld::Tether::modeChanged, this, &Tethering::update);
    connect(&mirror_, &Mirror::lightChanged, this, &Tethering::showMarks);
    phone.addOverlay(&playMark_);
}

void Tethering::setDesignPhone(editor::LivePhone* phone) {
    designPhone_ = phone;
    if (phone != nullptr && !designMark_)
        phone->addOverlay(&designMark_.emplace());
    update();
}

void Tethering::update() {
    const link::Mode mode = session_.board().isConnected() ? session_.tether().mode() : link::Mode::Alone;
    setMirrored(mode == link::Mode::Mirror);
    setLive(mode == link::Mode::Live);
    showMarks();
}

void Tethering::showMarks() {
    const link::Mode mode = session_.tether().mode();
    const bool isConnected = session_.board().isConnected();
    QString text;
    if (mode == link::Mode::Mirror)
        text = isConnected ? tr("Mirror: the handheld's game") : tr("Mirror: waiting for the handheld");
    else if (mode == link::Mode::Live)
        text = isConnected ? tr("Live on the handheld") : tr("Live design: waiting for the handheld");
    playMark_.setMark(text, mirror_.palette(), isConnected);
    if (designMark_)
        designMark_->setMark(mode == link::Mode::Mirror && isConnected ? tr("Mirror is on, on the Play page")
                                                                       : text,
                             mirror_.palette(), isConnected);
}

void Tethering::setMirrored(bool isMirrored) {
    if (isMirrored == (whileMirrored_ != nullptr))
        return;
    emulator_.suspend();
    whileMirrored_ = isMirrored ? emulator_.hold() : nullptr;
    phone_.setSource(isMirrored ? static_cast<emulator::PhoneSource*>(&mirror_) : &emulator_);
}

void Tethering::setLive(bool isLive) {
    emulator::PhoneSource* const source = designPhone_ != nullptr ? designPhone_->source() : &emulator_;
    if (isLive ? feed_ && feed_->source() == source : !feed_)
        return;
    if (feed_) {
        // Whoever was playing on the board has lost the controls.
        feed_->setKeys({});
        feed_->source()->suspend();
        feed_.reset();
    }
    phone_.setSilent(isLive);
    if (!isLive)
        return;
    feed_.emplace(*source, session_.tether());
    if (designPhone_ != nullptr)
        connect(designPhone_, &editor::LivePhone::sounded, &*feed_,
                [this, source](Tone tone) { session_.tether().play(tone, source->volume()); });
}

} // namespace brick::app
