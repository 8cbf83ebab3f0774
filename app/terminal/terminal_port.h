#pragma once

#include "app/terminal/key_decoder.h"
#include "app/terminal/text_screen.h"
#include "core/engine/machine.h"
#include "core/shell/shell.h"
#include "emulator/replay/archiving_recorder.h"

namespace brick::app {

/// The phone in a terminal. It has no sound and no motor.
class TerminalPort final : public Platform {
public:
    TerminalPort(Store& store, const PackView& pack, ColourDepth depth, Traits traits, snake::Page first);

    replay::ArchivingRecorder& recorder() { return recorder_; }

    /// Takes the terminal, and plays until the user quits.
    void run();

private:
    void show(const Canvas& /*frame*/) override {}
    void play(Tone /*tone*/) override {}
    void setVolume(int /*volume*/) override {}
    void setLight(const Palette& palette, int /*contrast*/) override { palette_ = palette; }
    void vibrate(Millis /*length*/) override {}
    Store& store() override { return store_; }
    std::uint32_t entropy() override;
    Traits traits() const override { return traits_; }

    void handle(TerminalInput input, bool isTyped = false);
    /// Puts the game aside, and the keyboard back as the shell expects it.
    void leave();
    void stop();
    void layOut();
    void paint();

    Store& store_;
    Traits traits_;
    Palette palette_;
    TextScreen screen_;
    KeyDecoder decoder_;
    Shell shell_;
    Machine machine_{shell_, *this};
    replay::ArchivingRecorder recorder_{shell_};
    bool isRunning_ = true;
};

} // namespace brick::app
