#include "editor/sprite/sprite_edits.h"

#include "core/snake/board_painter.h"
#include "editor/grid/sheet.h"

namespace brick::editor {
namespace {

Picture derivedFrame(const SpriteArt& art, int frame) {
    return art.frames.first().transformed(derivationOf(infoOf(art.role).layout, frame));
}

} // namespace

bool isDerived(const SpriteArt& art, int frame) {
    return hasFourSides(infoOf(art.role).layout) && frame > 0 &&
           art.frames[frame] == derivedFrame(art, frame);
}

SpriteArt withFrame(SpriteArt art, int frame, const Picture& picture) {
    const SpriteArt before = art;
    art.frames[frame] = picture;
    for (int other = 1; frame == 0 && other < art.frames.size(); ++other)
        if (isDerived(before, other))
            art.frames[other] = derivedFrame(art, other);
    return art;
}

SpriteArt withDerivedFrame(SpriteArt art, int frame) {
    art.frames[frame] = derivedFrame(art, frame);
    return art;
}

SpriteArt withSize(SpriteArt art, int width, int height) {
    for (Picture& frame : art.frames)
        frame = Sheet{Picture(width, height)}.pasted({frame}, {}).picture;
    return art;
}

SpriteArt withRole(SpriteArt art, SpriteRole role) {
    const SpriteRoleInfo& info = infoOf(role);
    const FrameLayout oldLayout = infoOf(std::exchange(art.role, role)).layout;
    if (info.width > 0)
        art = withSize(art, info.width, info.height);
    if (hasFourSides(info.layout)) {
        for (int frame = int(art.frames.size()); frame < 4; ++frame)
            art.frames += derivedFrame(art, frame);
        art.frames.resize(4);
    }
    if (!canBeTimed(role))
        art.frameTimes.clear();
    if (info.layout != oldLayout)
        art.characters.clear();
    while (info.layout == FrameLayout::Glyphs && art.characters.size() < art.frames.size())
        art.characters += QChar(char16_t(u'0' + art.characters.size()));
    return art;
}

SpriteArt withGlyph(SpriteArt art, QChar character) {
    if (art.characters.contains(character))
        return art;
    const qsizetype place =
        std::ranges::count_if(art.characters, [&](QChar other) { return other < character; });
    art.characters.insert(place, character);
    art.frames.insert(place, Picture(art.frames.first().width(), art.frames.first().height()));
    return art;
}

SpriteArt withFrames(const SpriteArt& art, const QList<int>& frames) {
    SpriteArt result{.role = art.role};
    for (const int frame : frames) {
        result.frames += art.frames[frame];
        result.characters += art.characters.mid(frame, 1);
        result.frameTimes += art.frameTimes.mid(frame, 1);
    }
    return result;
}

Picture dithered(Picture picture, Point origin) {
    forEachPoint(picture.hasGrey() ? picture.bounds() : Rect(), [&](Point dot) {
        if (const Pixel pixel = picture.at(dot); pixel != Pixel::Clear)
            picture.set(dot, isDitheredInk(shadeOf(pixel), origin + dot) ? Pixel::Ink : Pixel::Paper);
    });
    return picture;
}

Point usualOrigin(const SpriteArt& art) {
    const Rect bounds = art.frames.first().bounds();
    return infoOf(art.role).width > 0
               ? snake::originOf(Cell::at(0, 0))
               : Point{(Canvas::kWidth - bounds.width) / 2, (Canvas::kHeight - bounds.height) / 2};
}

} // namespace brick::editor
