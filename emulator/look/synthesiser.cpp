#include "emulator/look/synthesiser.h"

#include "core/engine/platform.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace brick::emulator {
namespace {

using std::numbers::pi;

constexpr double kDrive = 2.7;
/// The resonances leave nothing of harmonics above this.
constexpr double kHighestHertz = 14'000;
/// A tone this near its end is let finish, so that a tune's rhythm does not depend on how sound is buffered.
constexpr int kGraceMs = 8;

} // namespace

Synthesiser::BandPass::BandPass(double hertz, double quality, int sampleRate) {
    const double angle = 2 * pi * std::min(hertz / sampleRate, 0.45);
    const double alpha = std::sin(angle) / (2 * quality);
    gain_ = alpha / (1 + alpha);
    feedback_ = {-2 * std::cos(angle) / (1 + alpha), (1 - alpha) / (1 + alpha)};
}

double Synthesiser::BandPass::operator()(double input) {
    // The offset, which the filter blocks, keeps the state from decaying into slow denormal numbers.
    input += 1e-12;
    const double output = gain_ * input + state_[0];
    state_ = {state_[1] - feedback_[0] * output, -gain_ * input - feedback_[1] * output};
    return output;
}

Synthesiser::Synthesiser(int sampleRate)
    : sampleRate_(sampleRate), resonances_{BandPass(3442, 1.63, sampleRate),
                                           BandPass(5411, 9.75, sampleRate)} {}

void Synthesiser::play(Tone tone) {
    if (samplesLeft_ > 0 && samplesLeft_ <= sampleRate_ * kGraceMs / 1000)
        next_ = tone;
    else
        begin(tone);
}

void Synthesiser::setVolume(int volume) {
    loudness_ = std::pow(double(volume) / kMaxVolume, 1.5);
}

void Synthesiser::begin(Tone tone) {
    const double hertz = millihertzOf(tone.pitch) / 1000.0;
    next_.reset();
    samplesLeft_ = std::int64_t(tone.length.count()) * sampleRate_ / 1000;
    harmonics_ = hertz > 0 ? int(std::min(kHighestHertz, sampleRate_ * 0.49) / hertz) : 0;
    phase_ = 0;
    phaseStep_ = 2 * pi * hertz / sampleRate_;
}

double Synthesiser::sawtooth() {
    // Each harmonic's sine follows from the two before it.
    const double twiceCosine = 2 * std::cos(phase_);
    double sine = std::sin(phase_);
    double previous = 0;
    double sum = 0;
    for (int harmonic = 1; harmonic <= harmonics_; ++harmonic) {
        sum += sine / harmonic;
        previous = std::exchange(sine, twiceCosine * sine - previous);
    }
    phase_ = std::fmod(phase_ + phaseStep_, 2 * pi);
    return sum * 2 / pi;
}

void Synthesiser::render(std::span<std::int16_t> samples) {
    for (std::int16_t& sample : samples) {
        if (samplesLeft_ == 0 && next_)
            begin(*next_);
        double value = 0;
        if (samplesLeft_ > 0) {
            value = kDrive * sawtooth();
            --samplesLeft_;
        }
        for (BandPass& resonance : resonances_)
            value = resonance(value);
        sample = std::int16_t(std::clamp(value, -1.0, 1.0) * loudness_ * 32767);
    }
}

} // namespace brick::emulator
