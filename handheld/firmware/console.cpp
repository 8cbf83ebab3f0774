#include "handheld/firmware/console.h"

#include "handheld/firmware/wire.h"
#include "handheld/storage/builtin_pack.h"

#include <cstdlib>
#include <utility>

namespace brick::firmware {

Console::Console(Hardware& hardware, bool trustsPack)
    : wiring_(hardware.wiring()), outputs_(hardware.outputs), flash_(hardware.flash), records_(flash_) {
    auto* buffer = static_cast<std::uint8_t*>(std::malloc(limits::kImageBytes));
    builtinImage_ = storage::builtinPackIn(flash_, {buffer, limits::kImageBytes});
    std::free(buffer);
    start(trustsPack);
}

void Console::start(bool trustsPack) {
    const auto slot = storage::currentOf(flash_.bytes(), storage::map::kPacks);
    const bool hasPack = slot && !slot->body.empty();
    const auto stored = hasPack && trustsPack ? PackView::open(slot->body) : std::nullopt;
    packState_ = stored    ? link::PackState::Stored
                 : hasPack ? link::PackState::Damaged
                           : link::PackState::BuiltIn;

    const auto builtin = PackView::open(builtinImage_);
    // Only worn-out flash does this. After a few such starts the loader shows the drive.
    if (!builtin)
        std::abort();

    Platform& platform = *this;
    play({});
    shell_.emplace(platform, stored ? stored->completedBy(*builtin) : *builtin);
    shell_->followBattery();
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
        battery_ = {};
        reload();
    } else if (std::exchange(rehearsalSeed_, std::nullopt)) {
        reached_ = now();
    }
}

void Console::step(Millis elapsed) {
    machine_->advanceExactly(elapsed);
    needsDrawing_ = true;
}

void Console::setBattery(Battery battery) {
    // A rehearsal must give the same frames whatever the charge.
    if (rehearsalSeed_)
        battery = {};
    if (battery == battery_)
        return;
    catchUp(now());
    battery_ = battery;
    shell_->followBattery();
}

link::Settings Console::settings() const {
    const PhoneSettings& own = shell_->phone().settings();
    return {own.contrast, own.brightness, own.volume};
}

bool Console::changeSettings(link::Settings settings) {
    const auto edit = [settings](PhoneSettings& own) {
        const auto take = [](std::uint8_t& value, std::uint8_t given) {
            if (given != link::Settings::kUnchanged)
                value = given;
        };
        take(own.contrast, settings.contrast);
        take(own.brightness, settings.brightness);
        take(own.volume, settings.volume);
    };
    PhoneSettings changed = shell_->phone().settings();
    edit(changed);
    if (!changed.isValid())
        return false;
    shell_->phone().changeSettings(edit);
    needsDrawing_ = true;
    return true;
}

Platform::Traits Console::traits() const {
    return {.hasContrast = true, .hasBrightness = wiring_.has(PinRole::Backlight), .canSwitchOff = true};
}

void Console::show(const Canvas& frame) {
    outputs_.display().show(frame);
}

void Console::play(Tone tone) {
    if (isForeground_)
        outputs_.play(tone, volume_);
    if (echo_ != nullptr)
        echo_->notify(link::Sound::of(tone, volume_));
}

void Console::setLight(const Palette& palette, int contrast) {
    palette_ = palette;
    outputs_.display().setContrast(contrast);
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
