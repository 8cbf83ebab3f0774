#pragma once

// Finds the glyphs in a picture of a font.

#include "editor/formats/fit/sheet_layout.h"
#include "pack/picture.h"

namespace brick::editor::formats {

struct FoundGlyph {
    QChar character;
    /// Round its ink. Empty for a space.
    Rect ink;
    /// The row on which it stands, plus one.
    int baseline = 0;
};
using FoundGlyphs = QList<FoundGlyph>;

/// In reading order.
QList<Rect> glyphCells(const SheetLayout& grid, const Picture& sheet);

/// `characters` name the glyphs in reading order. Each function gives nothing if they do not match the
/// picture.
class GlyphFinder {
public:
    explicit GlyphFinder(Picture sheet);

    /// Empty cells stay without a glyph.
    FoundGlyphs inGrid(const SheetLayout& grid, const QString& characters) const;
    /// A grid that has ink in just the cells that should have some. With `allowsTouching`, glyphs may touch
    /// their neighbours.
    std::optional<SheetLayout> findGrid(const QString& characters, bool allowsTouching) const;
    /// For lines of glyphs of any width, with blank columns between them.
    FoundGlyphs betweenGaps(const QString& characters) const;
    /// How many shapes stand apart.
    int countShapes() const;

private:
    /// How many dots of `area` are ink.
    int inkIn(Rect area) const;
    /// How often ink runs across the grid's lines.
    int crossingsOf(QSize cell) const;
    /// The shapes of each line.
    QList<QList<Rect>> lines() const;

    Picture sheet_;
    /// The ink above and to the left of each corner.
    QList<int> sums_;
};

} // namespace brick::editor::formats
