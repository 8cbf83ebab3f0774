#pragma once

// Making fonts out of single glyphs.

#include "pack/pack.h"

#include <QMap>

namespace brick {

struct GlyphArt {
    Picture picture;
    /// How many of its rows lie above the line on which the letters stand.
    int ascent = 0;
};
using GlyphSet = QMap<QChar, GlyphArt>;

constexpr bool isFont(SpriteRole role) {
    return infoOf(role).layout == FrameLayout::Glyphs;
}

/// The smallest rectangle round the ink and the greys in `area`; empty if there are none.
Rect inkBounds(const Picture& picture, Rect area);
/// The row on which most of these end, plus one.
int baselineOf(const QList<Rect>& inkBoxes);

GlyphSet glyphsOf(const SpriteArt& font);
/// Stands the glyphs on one line, in frames of one size. There must be at least one.
SpriteArt fontOf(const GlyphSet& glyphs, SpriteRole role);

/// A letter that the font has in one case alone serves for both.
void addOtherCase(GlyphSet& glyphs);
/// The phone needs all of its characters, so a font in one of its roles takes those that it lacks from the
/// font that `pack` has in that role.
SpriteArt completedFont(const SpriteArt& font, const Pack& pack);

} // namespace brick
