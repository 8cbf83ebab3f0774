#pragma once

#include "core/engine/tune.h"

#include <array>
#include <optional>

namespace brick::emulator {

/// The sound of the phone's buzzer: a band-limited sawtooth through the two resonances of its housing.
class Synthesiser {
public:
    explicit Synthesiser(int sampleRate);

    /// Replaces whatever is sounding.
    void play(Tone tone);
    /// From 0 to kMaxVolume.
    void setVolume(int volume);

    void render(std::span<std::int16_t> samples);
    /// Whether a tone, or a rest, has yet to end.
    bool isPlaying() const { return samplesLeft_ > 0 || next_; }

private:
    class BandPass {
    public:
        BandPass(double hertz, double quality, int sampleRate);
        double operator()(double input);

    private:
        double gain_;
        std::array<double, 2> feedback_{};
        std::array<double, 2> state_{};
    };

    void begin(Tone tone);
    double sawtooth();

    int sampleRate_;
    std::array<BandPass, 2> resonances_;
    double loudness_ = 1;
    std::optional<Tone> next_;
    std::int64_t samplesLeft_ = 0;
    int harmonics_ = 0;
    /// In radians.
    double phase_ = 0;
    double phaseStep_ = 0;
};

} // namespace brick::emulator
