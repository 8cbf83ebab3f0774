#include "emulator/look/glow.h"

#include <cmath>
#include <vector>

namespace brick::emulator {
namespace {

constexpr int kColumns = LcdPicture::kColumns;
constexpr int kRows = LcdPicture::kRows;

/// Blue, green and red in sixteen bits each, so that one addition sums all three.
using Light = std::uint64_t;

/// How much the blur multiplies light by, and so the most that a channel can hold.
constexpr unsigned kBlurGain = 81;
constexpr unsigned kFullLight = kBlurGain * 255;

constexpr Light toLight(Argb colour) {
    return (colour & 0xff) | Light(colour & 0xff00) << 8 | Light(colour & 0xff0000) << 16;
}

/// Sums each three neighbours that are `stride` apart. Each pass triples the total.
void spread(std::vector<Light>& light, int stride) {
    const std::vector<Light> before = light;
    for (int cell = stride; cell < LcdPicture::kCells - stride; ++cell)
        light[cell] += before[cell - stride] + before[cell + stride];
}

/// `gain` is in 65536ths.
Argb brightened(Argb colour, Light light, unsigned gain) {
    Argb result = kOpaque;
    for (int channel = 0; channel < 3; ++channel) {
        const unsigned added = unsigned(light >> 16 * channel & 0xffff) * gain >> 16;
        result |= std::min(255U, (colour >> 8 * channel & 0xff) + added) << 8 * channel;
    }
    return result;
}

void brighten(LcdPicture& picture, int cell, Light light, unsigned gain) {
    picture.paper[cell] = brightened(picture.paper[cell], light, gain);
    picture.gap[cell] = brightened(picture.gap[cell], light, gain);
}

/// Dense ink glows less than in proportion, or it would drown the letters that are cut out of it.
unsigned softened(unsigned gain, Light light) {
    const auto brightest = unsigned(std::max({light & 0xffff, light >> 16 & 0xffff, light >> 32}));
    return gain * (3 * kFullLight / 2) / (kFullLight + 3 * brightest);
}

void addBurst(LcdPicture& picture, const Burst& burst, int strength) {
    constexpr float kReach = 15;
    constexpr float kThickness = 2.5;
    const float left = 1 - burst.progress;
    const float radius = 2 + kReach * (1 - left * left);
    for (int y = 0; y < Canvas::kHeight; ++y) {
        for (int x = 0; x < Canvas::kWidth; ++x) {
            const Point offset = Point{x, y} - burst.centre;
            // Dots are taller than wide, and the ring should look round.
            const float distance = std::sqrt(float(offset.x * offset.x) + 1.5F * float(offset.y * offset.y));
            const float onRing = 1 - std::abs(distance - radius) / kThickness;
            if (onRing > 0)
                brighten(picture, LcdPicture::cellOf({x, y}), toLight(burst.colour),
                         unsigned(onRing * left * float(strength) * 800));
        }
    }
}

} // namespace

void addGlow(LcdPicture& picture, int strength, const std::optional<Burst>& burst) {
    std::vector<Light> light(LcdPicture::kCells);
    for (int cell = 0; cell < LcdPicture::kCells; ++cell)
        if (const Argb ink = picture.ink[cell]; ink >> 24 != 0)
            light[cell] = toLight(mix(0, ink, ink >> 24));

    // Two passes each way make a bell five dots wide.
    for (const int stride : {1, 1, kColumns, kColumns})
        spread(light, stride);
    const unsigned gain = 65536 / kBlurGain * strength / 100;
    // The margin's cells are stretched, and would smear the glow into streaks.
    for (int row = 1; row < kRows - 1; ++row)
        for (int cell = row * kColumns + 1; cell < (row + 1) * kColumns - 1; ++cell)
            if (light[cell] != 0)
                brighten(picture, cell, light[cell], softened(gain, light[cell]));

    if (burst)
        addBurst(picture, *burst, strength);
}

} // namespace brick::emulator
