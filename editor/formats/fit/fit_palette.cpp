#include "editor/formats/fit/fitters.h"

#include <QSet>

namespace brick::editor::formats {
namespace {

Colour mixed(Colour from, Colour to, int percent) {
    const auto mix = [&](int first, int second) { return uchar(first + (second - first) * percent / 100); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

/// Nothing if there are more than `most`.
Swatches opaqueColours(const QImage& image, qsizetype most) {
    Swatches swatches;
    QSet<QRgb> seen;
    QRgb last = 0;
    const int leastAlpha = leastOpaqueAlpha(image);
    for (int y = 0; y < image.height(); ++y) {
        for (const QRgb rgb :
             std::span(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width())) {
            if (std::exchange(last, rgb) == rgb || qAlpha(rgb) < leastAlpha || seen.contains(rgb & RGB_MASK))
                continue;
            if (swatches.size() == most)
                return {};
            seen += rgb & RGB_MASK;
            swatches += Swatch{toColour(rgb)};
        }
    }
    return swatches;
}

/// Without the transparent entries, and the run of one colour that fills a palette up to a fixed length.
Swatches usedSwatches(Swatches swatches, QStringList& remarks) {
    if (!std::ranges::all_of(swatches, &Swatch::isTransparent))
        if (const qsizetype count =
                swatches.removeIf([](const Swatch& swatch) { return swatch.isTransparent; });
            count > 0)
            remarks += Formats::tr("Transparent colours left out: %1.").arg(count);
    constexpr int kShortestPadding = 3;
    qsizetype used = swatches.size();
    while (used > 0 && swatches[used - 1].colour == swatches.last().colour)
        --used;
    const bool isOurs = swatches.first().name == kSwatchRoles[0].first;
    if (isOurs || used < 2 || swatches.size() - used < kShortestPadding)
        return swatches;
    remarks += Formats::tr("The last %1 entries are all %2, and were left out as padding.")
                   .arg(swatches.size() - used)
                   .arg(hexOf(swatches.last().colour));
    return swatches.first(used);
}

/// None if the palette itself holds every colour.
EditorData keptSwatches(const Swatches& swatches, const Palette& palette, bool isOurs, Fitted& fitted) {
    const auto isUnused = [&](const Swatch& swatch) {
        return std::ranges::none_of(std::span(kSwatchRoles).first(isOurs ? kSwatchRoles.size() : 2),
                                    [&](const auto& role) { return palette.*role.second == swatch.colour; });
    };
    EditorData data;
    if (std::ranges::any_of(swatches, isUnused)) {
        for (const Swatch& swatch : swatches)
            if (data.swatches.size() < kMostSwatches && !data.swatches.contains(swatch.colour))
                data.swatches += swatch.colour;
        fitted.remarks +=
            Formats::tr("Ink is %1 and paper is %2. Colours kept as swatches: %3.")
                .arg(hexOf(palette.ink), hexOf(palette.paper), QString::number(data.swatches.size()));
    }
    if (const qsizetype lost = std::ranges::count_if(
            swatches,
            [&](const Swatch& swatch) { return isUnused(swatch) && !data.swatches.contains(swatch.colour); });
        lost > 0)
        fitted.remarks += Formats::tr("Colours left out: %1.").arg(lost);
    return data;
}

} // namespace

Swatches swatchesOf(const Drawing& drawing) {
    constexpr int kSampleSide = 32;
    constexpr int kMost = kSampleSide * kSampleSide;
    const Swatches all = opaqueColours(drawing.firstImage, kMost);
    return all.isEmpty() ? opaqueColours(drawing.firstImage.scaled(kSampleSide, kSampleSide), kMost) : all;
}

void fitPalette(const Swatches& all, Fitted& fitted) {
    if (all.isEmpty())
        refuse(Formats::tr("the palette has no colours"));
    const Swatches swatches = usedSwatches(all, fitted.remarks);
    Choices& choices = fitted.choices;
    const auto named = [&](QLatin1String name) {
        const auto found = std::ranges::find(swatches, name, &Swatch::name);
        return found == swatches.end() ? std::nullopt : std::optional(found->colour);
    };
    const bool isOurs = !choices.ink && !choices.paper && !choices.invert && named(kSwatchRoles[0].first) &&
                        named(kSwatchRoles[1].first);
    const auto extremes =
        std::ranges::minmax(swatches, {}, [](const Swatch& swatch) { return lightnessOf(swatch.colour); });
    const auto* old = replacedContent<Palette>(fitted);
    Palette palette = old != nullptr ? *old : Palette();
    palette.ink =
        chosenOr(choices.ink, [&] { return isOurs ? *named(kSwatchRoles[0].first) : extremes.min.colour; });
    palette.paper =
        chosenOr(choices.paper, [&] { return isOurs ? *named(kSwatchRoles[1].first) : extremes.max.colour; });
    if (palette.ink == palette.paper) {
        const uchar level = lightnessOf(palette.paper) < 128 ? 255 : 0;
        (level == 0 ? palette.ink : palette.paper) = {level, level, level};
        fitted.remarks +=
            Formats::tr("Ink and paper were one colour, so black or white stands in for one of them.");
    }
    if (choices.invert)
        std::swap(palette.ink, palette.paper);
    palette.gap = mixed(palette.paper, palette.ink, 10);
    palette.backlight = mixed(palette.paper, {255, 255, 255}, lightnessOf(palette.paper) < 128 ? 3 : 15);
    if (palette.colouring == Colouring::Monochrome)
        palette.accent = palette.secondAccent = palette.gradientStart = palette.gradientEnd = palette.ink;

    if (isOurs) {
        for (const auto& [name, member] : std::span(kSwatchRoles).subspan(2))
            palette.*member = named(name).value_or(palette.*member);
        if (named(kSwatchRoles[kMonochromeRoles].first))
            palette.colouring = Colouring::Coloured;
    }
    const EditorData data = keptSwatches(swatches, palette, isOurs, fitted);
    fitted.needsNoDialog = true;
    addAsset(fitted, *choices.name, palette);
    setEditorData(fitted.pack, fitted.added.last(), data);
}

} // namespace brick::editor::formats
