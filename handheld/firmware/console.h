#pragma once

#include "core/engine/machine.h"
#include "core/link/messages.h"
#include "core/shell/shell.h"
#include "handheld/firmware/hardware.h"
#include "handheld/storage/record_log.h"

#include <utility>

namespace brick::firmware {

class Wire;

/// The board's own game: the firmware's port of Platform, and the Shell that runs on it.
class Console final : private Platform {
public:
    /// Without `trustsPack`, the stored pack is taken for damaged.
    Console(Hardware& hardware, bool trustsPack);

    /// Runs the game up to `time`, if anything is due by then.
    void advanceTo(Instant time);
    /// `remote` come from a computer, whose arrows stand for digits.
    void setKeys(KeySet own, KeySet remote);
    /// Draws and shows the frame; false if nothing has happened to call for that.
    bool present();
    Instant nextEvent() const;

    /// Out of the foreground, the game is saved, stands still and leaves the outputs to others.
    void setForeground(bool isForeground);
    bool isForeground() const { return isForeground_; }
    /// Sounds and vibrations are told to `wire` as well, unless it is null.
    void setEcho(Wire* wire) { echo_ = wire; }

    /// Saves a game in play.
    void suspend();
    /// Starts again from the pack and the records that the flash now holds.
    void reload();
    /// Starts again with a known seed and a clock that only step() moves; with none, the real clock returns.
    void rehearse(std::optional<std::uint32_t> seed);
    void step(Millis elapsed);

    void setBattery(Battery battery);
    /// Asks for the board to be switched off, which takeSwitchOff() reports once.
    void switchOff() override { wantsOff_ = true; }
    bool takeSwitchOff() { return std::exchange(wantsOff_, false); }
    link::Settings settings() const;
    /// False, and nothing changes, if a value is out of range.
    bool changeSettings(link::Settings settings);
    const Palette& palette() const { return palette_; }

    const PackView& pack() const { return shell_->phone().pack(); }
    link::PackState packState() const { return packState_; }
    const storage::RecordLog& records() const { return records_; }

private:
    void show(const Canvas& frame) override;
    void play(Tone tone) override;
    void setVolume(int volume) override { volume_ = volume; }
    void setLight(const Palette& palette, int contrast) override;
    void vibrate(Millis length) override;
    Store& store() override { return records_; }
    std::uint32_t entropy() override;
    Millis clock() const override;
    Traits traits() const override;
    Battery battery() const override { return battery_; }
    void setBrightness(int brightness) override { outputs_.setBrightness(brightness); }

    void start(bool trustsPack);
    void catchUp(Instant time);
    bool isRunning() const { return isForeground_ && !rehearsalSeed_; }

    const Wiring& wiring_;
    Outputs& outputs_;
    storage::Flash& flash_;
    storage::RecordLog records_;
    ByteSpan builtinImage_;
    Wire* echo_ = nullptr;
    std::optional<Shell> shell_;
    std::optional<Machine> machine_;
    link::PackState packState_ = link::PackState::BuiltIn;
    std::optional<std::uint32_t> rehearsalSeed_;
    /// How far the game has been run.
    Instant reached_{};
    /// As of the last frame: asking costs as much as measuring a label, and USB wakes us for every 64 bytes.
    Millis untilNextEvent_{};
    KeySet keys_;
    int volume_ = 0;
    Battery battery_;
    Palette palette_;
    bool wantsOff_ = false;
    bool isForeground_ = true;
    bool needsDrawing_ = true;
};

} // namespace brick::firmware
