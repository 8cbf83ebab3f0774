#include "core/engine/tint.h"

namespace brick {
namespace {

/// `share` is out of 255.
Colour blend(Colour from, Colour to, int share) {
    const auto channel = [share](int a, int b) {
        return std::uint8_t((a * (255 - share) + b * share + 127) / 255);
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

/// Moves round the colour wheel, keeping the lightest and darkest channels. A whole turn is 6 * 256.
Colour turnHue(Colour colour, int angle) {
    constexpr int kSixth = 256;
    const auto [low, high] = std::minmax({int(colour.red), int(colour.green), int(colour.blue)});
    const int range = high - low;
    if (range == 0 || angle == 0)
        return colour;
    int hue = 4 * kSixth + kSixth * (colour.red - colour.green) / range;
    if (high == colour.red)
        hue = 6 * kSixth + kSixth * (colour.green - colour.blue) / range;
    else if (high == colour.green)
        hue = 2 * kSixth + kSixth * (colour.blue - colour.red) / range;
    const auto channel = [&, top = high](int sixths) {
        const int phase = (hue + angle + sixths * kSixth) % (6 * kSixth);
        return std::uint8_t(top -
                            range * std::clamp(std::min(phase, 4 * kSixth - phase), 0, kSixth) / kSixth);
    };
    return {channel(5), channel(3), channel(1)};
}

Colour spotColour(const Palette& palette, std::size_t spot) {
    using Spots = decltype(palette.spots);
    constexpr Spots kOnLight{
        {{21, 128, 61}, {161, 98, 7}, {126, 34, 206}, {14, 116, 144}, {194, 65, 12}, {190, 18, 60}}};
    constexpr Spots kOnDark{
        {{74, 222, 128}, {250, 204, 21}, {192, 132, 252}, {56, 189, 248}, {251, 146, 60}, {248, 90, 90}}};
    spot %= palette.spots.size();
    if (palette.spots[spot] != Colour())
        return palette.spots[spot];
    return (palette.paper.green > palette.ink.green ? kOnLight : kOnDark)[spot];
}

} // namespace

Colour inkOf(const Palette& palette, Scene::Mark mark) {
    if (palette.colouring == Colouring::Monochrome)
        return palette.ink;
    switch (mark.slot) {
    case Scene::Slot::Accent:
        return palette.accent;
    case Scene::Slot::SecondAccent:
        return palette.secondAccent;
    case Scene::Slot::Spot:
        return spotColour(palette, mark.along);
    case Scene::Slot::Gradient:
        return turnHue(blend(palette.gradientStart, palette.gradientEnd, mark.along),
                       6 * mark.along * palette.rainbow / 100);
    default:
        return palette.ink;
    }
}

Colour inkAt(const Palette& palette, const Scene& scene, Point dot) {
    return inkOf(palette, scene.markAt(dot));
}

} // namespace brick
