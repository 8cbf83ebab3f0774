// Adobe's Swatch Exchange files and Microsoft's RIFF palettes.

#include "editor/formats/palettes/palette_formats.h"

#include <bit>
#include <cmath>

namespace brick::editor::formats {
namespace {

/// None for a model that we cannot convert.
std::optional<Colour> adobeColour(ByteCursor block, InputFile& input) {
    const qint64 nameLength = block.bigEndian(2);
    block.take(2 * nameLength);
    const QByteArray model = block.take(4).toByteArray().toUpper();
    const auto next = [&] {
        const auto level = std::bit_cast<float>(block.bigEndian(4));
        return level > 0 ? std::min(level, 1.F) : 0.F;
    };
    const auto colourOf = [](float red, float green, float blue) {
        return Colour{uchar(std::lround(red * 255)), uchar(std::lround(green * 255)),
                      uchar(std::lround(blue * 255))};
    };
    if (model == "GRAY") {
        const float level = next();
        return colourOf(level, level, level);
    }
    if (model != "RGB " && model != "CMYK") {
        input.remark(Formats::tr("Colours that are not RGB, CMYK or grey were left out."));
        return std::nullopt;
    }
    const std::array levels{next(), next(), next()};
    if (model == "RGB ")
        return colourOf(levels[0], levels[1], levels[2]);
    input.remark(Formats::tr("CMYK colours were converted without a colour profile."));
    const float light = 1 - next();
    return colourOf((1 - levels[0]) * light, (1 - levels[1]) * light, (1 - levels[2]) * light);
}

} // namespace

bool isAdobePalette(InputFile& input) {
    return input.bytes().startsWith(QByteArrayView("ASEF\0", 5));
}

FileContent readAdobePalette(InputFile& input) {
    constexpr quint32 kColourBlock = 1;
    ByteCursor file(input.bytes());
    file.take(8);
    const qint64 blocks = file.bigEndian(4);
    checkLimit(blocks, kMaxColours, Formats::tr("colours"));
    Swatches swatches;
    for (qint64 index = 0; index < blocks; ++index) {
        const quint32 type = file.bigEndian(2);
        const ByteCursor block = file.part(file.bigEndian(4));
        if (const auto colour = type == kColourBlock ? adobeColour(block, input) : std::nullopt)
            swatches += Swatch{*colour};
    }
    if (swatches.isEmpty())
        refuse(Formats::tr("these Adobe swatches hold no RGB, CMYK or grey colour"));
    return swatches;
}

bool isRiffPalette(InputFile& input) {
    return input.bytes().startsWith("RIFF") && input.bytes().mid(8, 8) == "PAL data";
}

FileContent readRiffPalette(InputFile& input) {
    constexpr int kCountAt = 22;
    ByteCursor file(input.bytes());
    file.take(kCountAt);
    Swatches swatches;
    for (quint32 left = file.littleEndian(2); left > 0; --left) {
        const QByteArrayView entry = file.take(4);
        swatches += Swatch{{uchar(entry[0]), uchar(entry[1]), uchar(entry[2])}};
    }
    if (swatches.isEmpty())
        refuse(Formats::tr("the palette has no colours"));
    return swatches;
}

} // namespace brick::editor::formats
