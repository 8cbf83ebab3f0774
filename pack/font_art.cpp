#include "pack/font_art.h"

namespace brick {

Rect inkBounds(const Picture& picture, Rect area) {
    Point first{area.right() + 1, area.bottom() + 1};
    Point last{-1, -1};
    for (int y = area.y; y <= area.bottom(); ++y) {
        for (int x = area.x; x <= area.right(); ++x) {
            if (const Pixel pixel = picture.at({x, y}); pixel == Pixel::Paper || pixel == Pixel::Clear)
                continue;
            first = {std::min(first.x, x), std::min(first.y, y)};
            last = {std::max(last.x, x), std::max(last.y, y)};
        }
    }
    return last.x < 0 ? Rect() : Rect::spanning(first, last);
}

int baselineOf(const QList<Rect>& inkBoxes) {
    QMap<int, int> counts;
    for (const Rect box : inkBoxes)
        if (!box.isEmpty())
            ++counts[box.bottom() + 1];
    return counts.isEmpty() ? 0 : std::max_element(counts.cbegin(), counts.cend()).key();
}

GlyphSet glyphsOf(const SpriteArt& font) {
    QList<Rect> boxes;
    for (const Picture& frame : font.frames)
        boxes += inkBounds(frame, frame.bounds());
    const int baseline = baselineOf(boxes);
    GlyphSet glyphs;
    for (qsizetype index = 0; index < font.characters.size(); ++index)
        glyphs.insert(font.characters[index], {font.frames[index], baseline});
    return glyphs;
}

SpriteArt fontOf(const GlyphSet& glyphs, SpriteRole role) {
    int width = 1;
    int ascent = 0;
    int descent = -Canvas::kHeight;
    for (const GlyphArt& glyph : glyphs) {
        width = std::max(width, glyph.picture.width());
        ascent = std::max(ascent, glyph.ascent);
        descent = std::max(descent, glyph.picture.height() - glyph.ascent);
    }
    SpriteArt font{.role = role};
    for (const auto& [character, glyph] : glyphs.asKeyValueRange()) {
        Picture& frame = font.frames.emplace_back(width, ascent + descent);
        for (int y = 0; y < glyph.picture.height(); ++y)
            for (int x = 0; x < glyph.picture.width(); ++x)
                frame.set({x, y + ascent - glyph.ascent}, glyph.picture.at({x, y}));
        font.characters += character;
    }
    return font;
}

void addOtherCase(GlyphSet& glyphs) {
    for (const QChar character : glyphs.keys())
        for (const QChar other : {character.toLower(), character.toUpper()})
            if (!glyphs.contains(other) && glyphs.size() < kMaxFrames)
                glyphs.insert(other, glyphs.value(character));
}

SpriteArt completedFont(const SpriteArt& font, const Pack& pack) {
    const auto lender =
        std::ranges::find(pack.sprites, font.role, [](const auto& sprite) { return sprite.content.role; });
    if (isSpare(font.role) || !isFont(font.role) || lender == pack.sprites.end())
        return font;
    GlyphSet glyphs = glyphsOf(font);
    const GlyphSet lent = glyphsOf(lender->content);
    for (const auto& [character, glyph] : lent.asKeyValueRange())
        if (!glyphs.contains(character) && glyphs.size() < kMaxFrames)
            glyphs.insert(character, glyph);
    return fontOf(glyphs, font.role);
}

} // namespace brick
