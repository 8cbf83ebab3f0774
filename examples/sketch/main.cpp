// A port: presses the keys that the arguments name, a tenth of a second apart, and prints the last frame.
//
//   sketch 6 6 8 8 4

#include "core/engine/machine.h"
#include "examples/sketch/sketch.h"

#include <cstdio>

namespace example {

class PrintingPort final : public Platform, private Store {
public:
    void show(const Canvas& frame) override { frame_ = frame; }
    void play(Tone tone) override { std::printf("%u Hz\n", unsigned(millihertzOf(tone.pitch) / 1000)); }
    void setVolume(int /*volume*/) override {}
    void setLight(const Palette& /*palette*/, int /*contrast*/) override {}
    void vibrate(Millis /*length*/) override {}
    Store& store() override { return *this; }
    std::uint32_t entropy() override { return 1; }
    Traits traits() const override { return {}; }

    void print() const {
        for (int y = 0; y < Canvas::kHeight; ++y) {
            for (int x = 0; x < Canvas::kWidth; ++x)
                std::putchar(frame_.isInk({x, y}) ? '#' : '.');
            std::putchar('\n');
        }
    }

private:
    // This port keeps nothing.
    std::span<const std::uint8_t> read(RecordId /*id*/) override { return {}; }
    void write(RecordId /*id*/, std::span<const std::uint8_t> /*bytes*/) override {}

    Canvas frame_;
};

} // namespace example

int main(int argc, char** argv) {
    using namespace example;
    PrintingPort port;
    Sketch sketch(port);
    Machine machine(sketch, port);
    for (const char* name : std::span(argv + 1, argc - 1)) {
        const auto key = keyNamed(name);
        if (!key) {
            std::fputs("The keys are 0 to 9, *, #, navi, c, up and down.\n", stderr);
            return 2;
        }
        machine.setKey(*key, true);
        machine.setKey(*key, false);
        machine.advance(Millis(100));
    }
    machine.present();
    port.print();
    return 0;
}
