#pragma once

#include "core/engine/platform.h"
#include "support/memory_store.h"

#include <vector>

namespace brick::test {

/// A port that only remembers what it was told.
struct FakePlatform : Platform {
    void show(const Canvas& shown) override {
        frame = shown;
        ++framesShown;
    }
    void play(Tone tone) override { tones.push_back(tone); }
    void setVolume(int level) override { volume = level; }
    void setLight(const Palette& colours, int level) override {
        palette = colours;
        contrast = level;
    }
    void vibrate(Millis /*length*/) override { ++vibrations; }
    Store& store() override { return sharedStore != nullptr ? *sharedStore : records; }
    std::uint32_t entropy() override { return seed; }
    Traits traits() const override { return facts; }
    Battery battery() const override { return charge; }
    void setBrightness(int level) override { brightness = level; }
    void switchOff() override { ++switchOffs; }

    virtual ~FakePlatform() = default;

    Canvas frame;
    int framesShown = 0;
    std::vector<Tone> tones;
    int volume = -1;
    Palette palette;
    int contrast = -1;
    int brightness = -1;
    int switchOffs = 0;
    Battery charge;
    int vibrations = 0;
    MemoryStore records;
    /// Used in place of `records`, if it is set.
    Store* sharedStore = nullptr;
    std::uint32_t seed = 1;
    Traits facts;
};

} // namespace brick::test
