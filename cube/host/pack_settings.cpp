#include "cube/host/pack_settings.h"

#include <QColor>

namespace brick::cube {
namespace {

Hsv hsvOf(Colour rgb) {
    const QColor colour(rgb.red, rgb.green, rgb.blue);
    return {uint8_t(qRound(std::max(colour.hsvHueF(), 0.0F) * 256)), uint8_t(colour.hsvSaturation()),
            uint8_t(colour.value())};
}

} // namespace

Settings settingsOf(const PackView& pack, int index) {
    const CubeDesign design = index < pack.count(AssetKind::Cube) ? pack.cube(index) : CubeDesign();
    const Personality personality =
        pack.personality(std::min<int>(design.personality, pack.count(AssetKind::Personality)) - 1);
    Settings settings{.head = hsvOf(design.head),
                      .tail = hsvOf(design.tail),
                      .dot = hsvOf(design.dot),
                      .drift = design.drift,
                      .framesPerMove = uint8_t((design.moveMs + kFrameMs / 2) / kFrameMs),
                      .winningLength = design.winningLength,
                      .hunger = personality.hunger,
                      .straightness = personality.straightness,
                      .caution = personality.caution,
                      .shyness = personality.shyness,
                      .whim = personality.whim};
    // A grey has no hue, so a fade to it must not pass through others.
    if (settings.head.saturation == 0)
        settings.head.hue = settings.tail.hue;
    else if (settings.tail.saturation == 0)
        settings.tail.hue = settings.head.hue;
    return settings;
}

} // namespace brick::cube
