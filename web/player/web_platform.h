#pragma once

#include "core/engine/platform.h"
#include "emulator/look/synthesiser.h"
#include "web/player/browser_store.h"
#include "web/player/display.h"

namespace brick::web {

/// The browser as the phone's hardware.
class WebPlatform final : public Platform {
public:
    /// The browser converts it to its own.
    static constexpr int kSampleRate = 48'000;

    /// The Session hands the Display each frame, together with its scene.
    void show(const Canvas& /*frame*/) override {}
    void play(Tone tone) override {
        synthesiser.play(tone);
        browser::startSound();
    }
    void setVolume(int volume) override { synthesiser.setVolume(volume); }
    void setLight(const Palette& palette, int /*contrast*/) override {
        display.setLook(palette, {.reducesMotion = reducesMotion});
    }
    void vibrate(Millis length) override { browser::vibrate(int(length.count())); }
    BrowserStore& store() override { return store_; }
#ifndef BRICKPHONE_WITHOUT_SCRIPTS
    void print(std::string_view line) override {
        browser::print(line.data(), line.size());
    }
#endif
    std::uint32_t entropy() override {
        return browser::random();
    }
    Traits traits() const override {
        return {.prefersDark = prefersDark, .reducesMotion = reducesMotion, .language = language};
    }

    Display display;
    emulator::Synthesiser synthesiser{kSampleRate};
    std::string language;
    bool prefersDark = false;
    bool reducesMotion = false;

private:
    BrowserStore store_;
};

} // namespace brick::web
