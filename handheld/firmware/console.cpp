#include "handheld/firmware/console.h"

#include "core/engine/key_changes.h"
#include "core/pack/builtin.h"
#include "handheld/firmware/wire.h"

#include <utility>

namespace brick::firmware {

Console::Console(Outputs& outputs, storage::Flash& flash, bool trustsPack)
    : outputs_(outputs), flash_(flash), records_(flash) {
    start(trustsPack);
}

void Console::start(bool trustsPack) {
    const auto slot = storage::currentOf(flash_.bytes(), storage::map::kPacks);
    const bool hasPack = slot && !slot->body.empty();
    const auto stored = hasPack && trustsPack ? PackView::open(slot->body) : std::nullopt;
    packState_ = stored    ? link::PackState::Stored
                 : hasPack ? link::PackState::Damaged
                           : link::PackState::BuiltIn;

    Platform& platform = *this;
    play({});
    shell_.emplace(platform, stored ? stored->completedBy(openBuiltinPack()) : openBuiltinPack());
    machine_.emplace(*shell_, platform);
    reached_ = now();
    needsDrawing_ = true;
}

void Console::reload() {
    records_.mount();
    start(true);
}

void Console::advanceTo(Instant time) {
    if (time >= nextEvent())
        catchUp(time);
}

void Console::catchUp(Instant time) {
    needsDrawing_ = true;
    if (!isRunning() || time <= reached_)
        return;
    const auto elapsed = std::chrono::duration_cast<Millis>(time - reached_);
    reached_ += elapsed;
    machine_->advance(elapsed);
}

Instant Console::nextEvent() const {
    return isRunning() ? reached_ + untilNextEvent_ : kNever;
}

void Console::setKeys(KeySet own, KeySet remote) {
    const KeySet down{std::uint16_t(own.bits | remote.bits)};
    const KeySet before = std::exchange(keys_, down);
    if (!isForeground_ || down == before)
        return;
    catchUp(now());
    forEachChange(before, down,
                  [&](Key key, bool isDown) { machine_->setKey(key, isDown, own.contains(key)); });
}

bool Console::present() {
    if (!isForeground_ || !std::exchange(needsDrawing_, false))
        return false;
    machine_->present();
    untilNextEvent_ = machine_->untilNextEvent();
    return true;
}

void Console::suspend() {
    machine_->suspend();
    needsDrawing_ = true;
}

void Console::setForeground(bool isForeground) {
    if (isForeground == isForeground_)
        return;
    if (!isForeground)
        suspend();
    outputs_.play({}, 0);
    outputs_.vibrate({});
    isForeground_ = isForeground;
    if (isForeground) {
        reached_ = now();
        shell_->phone().applySettings();
        show(machine_->frame());
    }
}

void Console::rehearse(std::optional<std::uint32_t> seed) {
    if (seed) {
        suspend();
        rehearsalSeed_ = seed;
        reload();
    } else if (std::exchange(rehearsalSeed_, std::nullopt)) {
        reached_ = now();
    }
}

void Console::step(Millis elapsed) {
    machine_->advanceExactly(elapsed);
    needsDrawing_ = true;
}

void Console::show(const Canvas& frame) {
    outputs_.lcd().show(frame);
    ++frameNumber_;
}

void Console::play(Tone tone) {
    if (isForeground_)
        outputs_.play(tone, volume_);
    if (echo_ != nullptr)
        echo_->notify(link::Sound::of(tone, volume_));
}

void Console::setLight(const Palette& palette, int contrast) {
    outputs_.lcd().setContrast(contrast);
    if (isForeground_)
        outputs_.setLight(palette.backlight);
}

void Console::vibrate(Millis length) {
    outputs_.vibrate(length);
    if (echo_ != nullptr)
        echo_->notify(link::Vibrate{std::uint16_t(length.count())});
}

Millis Console::clock() const {
    // Called often, so it divides by 1024 and not by 1000.
    return Millis(int(now().count() >> 10 & 0x3fff'ffff));
}

std::uint32_t Console::entropy() {
    // A game starts on a key, and no thumb keeps time to the microsecond.
    constexpr std::uint32_t kSpread = 0x9e3779b1;
    return rehearsalSeed_.value_or(std::uint32_t(now().count()) * kSpread);
}

} // namespace brick::firmware
