#pragma once

// Frames, palettes and a source for the emulator's tests.

#include "emulator/phone_source.h"
#include "support/bytes.h"
#include "support/compiled_pack.h"
#include "support/literals.h"

#include <QStringList>

#include <random>

namespace brick::test {

inline Canvas noiseFrame(unsigned seed) {
    std::mt19937 random(seed);
    Canvas frame;
    for (std::uint8_t& byte : frame.bytes)
        byte = std::uint8_t(random());
    return frame;
}

inline Canvas fullFrame() {
    Canvas frame;
    frame.bytes.fill(0xff);
    return frame;
}

/// A board whose first row holds food, a bonus, and a snake from head to tail.
inline Scene sampleScene() {
    using Slot = Scene::Slot;
    Scene scene{.area = {2, 10, 80, 36}, .cellSize = 4};
    scene.marks = {{{Slot::Accent},
                    {Slot::SecondAccent},
                    {Slot::Gradient, 0},
                    {Slot::Gradient, 128},
                    {Slot::Gradient, 255}}};
    return scene;
}

inline Palette paletteNamed(std::string_view name) {
    const CompiledPack pack;
    for (int index = 0; index < pack.view().count(AssetKind::Palette); ++index)
        if (pack.view().nameOf(AssetKind::Palette, index) == name)
            return pack.view().palette(index);
    qFatal("There is no such palette");
}

/// Shows what it is told to, and writes down its keys as `+2`, `-2`, `pause` and `suspend`.
class ScriptedSource : public emulator::PhoneSource {
public:
    using PhoneSource::publishFrame;
    using PhoneSource::publishLight;

    void setKey(Key key, bool isDown) override { log_ += (isDown ? u'+' : u'-') + toQString(nameOf(key)); }
    void suspend() override { log_ += u"suspend"_s; }
    void togglePause() override { log_ += u"pause"_s; }

    QString takeLog() { return std::exchange(log_, {}).join(u' '); }

private:
    QStringList log_;
};

} // namespace brick::test
