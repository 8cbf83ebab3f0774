#include "editor/formats/fit/dot_picture.h"
#include "editor/formats/fit/fitters.h"
#include "pack/pack_format.h"

namespace brick::editor::formats {
namespace {

void remarkOnCuts(const SheetLayout& sheet, QSize size, Fitted& fitted) {
    if (const int count = sheet.countIn(size); count > 1)
        fitted.remarks +=
            Formats::tr("It was cut into %1 frames of %2.").arg(count).arg(sizeText(sheet.frame));
    if (sheet.spacing > 0 || sheet.margin > 0)
        fitted.remarks += Formats::tr("A spacing of %1 and a margin of %2 were left out.")
                              .arg(sheet.spacing)
                              .arg(sheet.margin);
    if (!sheet.fills(size))
        fitted.remarks += Formats::tr("What was left over at the right or the bottom was cropped off.");
}

/// In the middle, unless an offset was chosen.
QRect placeInFrame(QSize content, QSize size, Fitted& fitted) {
    const QSize spare = size - content;
    const QRect placed(
        chosenOr(fitted.choices.offset, [&] { return QPoint(spare.width() / 2, spare.height() / 2); }),
        content);
    if (!QRect({}, size).contains(placed))
        fitted.remarks += Formats::tr("It was cropped from %1 to %2.")
                              .arg(sizeText(content), sizeText((placed & QRect({}, size)).size()));
    else if (content != size)
        fitted.remarks += Formats::tr("It was filled up to %1 with transparent dots.").arg(sizeText(size));
    return placed;
}

int keptFrames(qint64 count, QSize size, const DotPicture& dots, Fitted& fitted) {
    const Choices& choices = fitted.choices;
    const int most = hasFourSides(infoOf(choices.role).layout) ? 4 : kMaxFrames;
    const bool isFilled = !dots.converter.hasClear() && choices.sizing != Sizing::Crop &&
                          choices.offset.value_or(QPoint()).isNull();
    const Sprite shape{.width = uchar(size.width()),
                       .height = uchar(size.height()),
                       .isGrey = choices.shading == Shading::Greys,
                       .isOpaque = isFilled && formatVersionOf(fitted.pack) >= 2};
    constexpr int kSpriteOverhead = 20 + 4 * limits::kNameLength;
    // A film must not fill the pack to the brim, or the next edit would be refused.
    constexpr int kSpareBytes = 4096;
    const int room = roomIn(fitted) - kSpriteOverhead;
    int kept = int(std::min<qint64>(count, most));
    const int frameBytes = shape.frameSize() + (dots.drawing.frameTimes.isEmpty() ? 0 : 2);
    if (kept * frameBytes > room)
        kept = std::max((room - kSpareBytes) / frameBytes, 1);
    if (kept < count)
        fitted.remarks +=
            kept == most ? Formats::tr("This sprite holds %1 frames. Left out at the end: %2.")
                               .arg(kept)
                               .arg(count - kept)
                         : Formats::tr("The pack has room for %1 of the %2 frames; the rest were left out.")
                               .arg(kept)
                               .arg(count);
    return kept;
}

QList<int> timesFor(const SpriteArt& art, int framesPerImage, const Drawing& drawing, Fitted& fitted) {
    if (drawing.frames.size() == 1 || drawing.frameTimes.isEmpty() || fitted.choices.dropsTimes) {
        // Times that were set in the editor outlast a new version of the picture.
        const auto* old = replacedContent<SpriteArt>(fitted);
        QList<int> times = old != nullptr ? old->frameTimes : QList<int>();
        if (!times.isEmpty())
            times.resize(art.frames.size(), times.value(times.size() - 1));
        return times;
    }
    if (!canBeTimed(art.role) || framesPerImage > 1) {
        fitted.remarks +=
            Formats::tr("The times of its frames were left out, since these frames are not played in turn.");
        return {};
    }
    QList<int> times = drawing.frameTimes.first(art.frames.size());
    if (!std::ranges::all_of(times, isFrameTime))
        fitted.remarks += Formats::tr("Frame times were brought within %1 to %2 ms.")
                              .arg(limits::kShortestFrameMs)
                              .arg(limits::kLongestFrameMs);
    for (int& time : times)
        time = std::clamp(time, limits::kShortestFrameMs, limits::kLongestFrameMs);
    return times;
}

} // namespace

SpriteArt spriteFrom(const DotPicture& dots, Fitted& fitted) {
    Choices& choices = fitted.choices;

    const SpriteRoleInfo& role = infoOf(choices.role);
    const SheetLayout sheet = findLayout(dots, choices);
    const int perImage = sheet.countIn(dots.size);
    remarkOnCuts(sheet, dots.size, fitted);

    const QSize slot = role.width > 0 ? QSize(role.width, role.height) : kScreenSize;
    const bool scales = chosenOr(choices.sizing, [] { return Sizing::Scale; }) == Sizing::Scale;
    const QSize content = scales ? scaledInto(sheet.frame, slot, fitted) : sheet.frame;
    const QSize size = role.width > 0 ? slot : content.boundedTo(slot);
    const QRect placed = placeInFrame(content, size, fitted);

    SpriteArt art{choices.role};
    for (int index = 0, count = keptFrames(perImage * dots.drawing.frames.size(), size, dots, fitted);
         index < count; ++index) {
        const QRect from = sheet.frameAt(index % perImage, dots.size);
        art.frames += dots.render(index / perImage, from, placed, size);
        if (index < perImage && perImage > 1)
            fitted.cuts += dots.pixelsOf(from);
    }
    if (hasFourSides(role.layout) && art.frames.size() < 4) {
        fitted.remarks += Formats::tr("The missing directions were made by turning the first frame.");
        while (art.frames.size() < 4)
            art.frames += art.frames.first().transformed(derivationOf(role.layout, int(art.frames.size())));
    }
    art.frameTimes = timesFor(art, perImage, dots.drawing, fitted);
    // A spare sprite does nothing, so its role and its frames are still to be asked about.
    fitted.needsNoDialog = choices.role != SpriteRole::Spare;
    return art;
}

} // namespace brick::editor::formats
