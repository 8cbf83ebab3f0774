// Guesses how a picture is to be cut into frames.

#include "editor/formats/fit/dot_picture.h"
#include "editor/formats/fit/fitters.h"

namespace brick::editor::formats {
namespace {

/// Whether all that lies outside the frames is one colour, as the gaps of a real sheet are.
bool hasBlankGaps(const DotPicture& dots, const SheetLayout& sheet) {
    const QSize grid = sheet.gridIn(dots.size);
    const auto isInFrame = [&](int dot, int side, int count) {
        const int inner = dot - sheet.margin;
        return inner >= 0 && inner / (side + sheet.spacing) < count && inner % (side + sheet.spacing) < side;
    };
    std::optional<uchar> gap;
    for (int y = 0; y < dots.size.height(); ++y) {
        const uchar* line = dots.drawing.frames.first().constScanLine(y * dots.zoom);
        const bool isRowInFrame = isInFrame(y, sheet.frame.height(), grid.height());
        for (int x = 0; x < dots.size.width(); ++x) {
            const uchar lightness = line[qsizetype(x) * dots.zoom];
            if (!(isRowInFrame && isInFrame(x, sheet.frame.width(), grid.width())) &&
                std::exchange(gap, lightness).value_or(lightness) != lightness)
                return false;
        }
    }
    return true;
}

/// The narrowest blank gaps with which frames of this size fill the picture.
std::optional<SheetLayout> layoutFor(QSize frame, const DotPicture& dots, const Choices& choices) {
    constexpr int kWidestGap = 4;
    for (int margin = 0; margin <= kWidestGap; ++margin) {
        for (int spacing = 0; spacing <= kWidestGap; ++spacing) {
            const SheetLayout sheet{frame, choices.spacing.value_or(spacing),
                                    choices.margin.value_or(margin)};
            const bool hasGaps = sheet.spacing > 0 || sheet.margin > 0;
            if (sheet.fills(dots.size) &&
                (!hasGaps || (sheet.countIn(dots.size) > 1 && hasBlankGaps(dots, sheet))))
                return sheet;
        }
    }
    return std::nullopt;
}

QSize gaplessFrameSize(const DotPicture& dots, const SpriteRoleInfo& role) {
    const bool isStrip = dots.size.width() == role.width || dots.size.height() == role.height;
    if (const auto stated = dots.statedFrameSize())
        return *stated;
    if (dots.drawing.frames.size() > 1)
        return dots.size;
    const QSize slot(role.width, role.height);
    if (isStrip && isTiledBy(dots.size, slot))
        return slot;
    const int side = std::min(dots.size.width(), dots.size.height());
    const QSize square(side, side);
    const int count = std::max(dots.size.width(), dots.size.height()) / side;
    const bool isSquares = side >= kCellSize && isTiledBy(dots.size, square);
    if (role.width > 0) {
        const bool isLongerThanSlot = count * slot.height() > slot.width();
        return isSquares && isLongerThanSlot && slot != kScreenSize &&
                       (count >= 3 || dots.converter.hasClear())
                   ? square
                   : dots.size;
    }
    if (isTiledBy(dots.size, kScreenSize) &&
        (dots.size.width() == kScreenSize.width() || dots.size.height() == kScreenSize.height()))
        return kScreenSize;
    const bool looksLikeStrip =
        !fitsWithin(dots.size, kScreenSize) || (count >= 3 && dots.converter.hasClear());
    return isSquares && fitsWithin(square, kScreenSize) && looksLikeStrip ? square : dots.size;
}

/// `inner` is the picture within its margin.
QSize proposedFrameSize(const DotPicture& dots, QSize inner, const Choices& choices) {
    const SpriteRoleInfo& role = infoOf(choices.role);
    const QSize slot(role.width, role.height);
    const int side = std::min(inner.width(), inner.height());
    const QSize square(side, side);
    if (choices.spacing.value_or(0) > 0)
        return role.width > 0 && layoutFor(slot, dots, choices) ? slot : square;
    const QSize gapless = gaplessFrameSize(dots, role);
    const bool mayBeStrip = gapless == dots.size && dots.drawing.frames.size() == 1 &&
                            dots.converter.hasClear() && side >= kCellSize && !dots.statesFrameSize() &&
                            dots.size != slot && std::max(inner.width(), inner.height()) > 3 * side;
    return mayBeStrip && layoutFor(square, dots, choices).value_or(SheetLayout()).spacing > 0 ? square
                                                                                              : gapless;
}

} // namespace

SheetLayout findLayout(const DotPicture& dots, Choices& choices) {
    const int margin = choices.margin.value_or(0);
    const QSize inner = dots.size - 2 * QSize(margin, margin);
    if (inner.isEmpty())
        refuse(Formats::tr("the margin leaves nothing of the picture"));
    const QSize frame =
        chosenOr(choices.frameSize, [&] { return proposedFrameSize(dots, inner, choices); }).boundedTo(inner);
    const SheetLayout sheet =
        layoutFor(frame, dots, choices).value_or(SheetLayout{frame, choices.spacing.value_or(0), margin});
    choices.spacing = sheet.spacing;
    choices.margin = sheet.margin;
    return sheet;
}

} // namespace brick::editor::formats
