#include "editor/grid/lettering.h"

#include <QRect>

namespace brick::editor {
namespace {

/// As on the phone: its own, else the question mark's, else the first.
Picture glyphFor(const SpriteArt& font, QChar character) {
    const qsizetype own = font.characters.indexOf(character);
    return font.frames.value(own >= 0 ? own : std::max<qsizetype>(font.characters.indexOf(u'?'), 0));
}

} // namespace

LetterLayout::LetterLayout(const Lettering& lettering, const Pen& pen) {
    const int scale = pen.textScale;
    const int height = pen.font.frames.value(0).height() * scale;
    const QStringList lines = lettering.text.split(u'\n');
    QRect all;
    QRect ink;
    for (int line = 0; line < lines.size(); ++line) {
        int width = 0;
        for (const QChar character : lines[line])
            width += (glyphFor(pen.font, character).opaqueWidth() + 1) * scale;
        Point at{lettering.isCentred ? -width / 2 : 0, line * (height + scale)};
        all |= QRect(at.x, at.y, std::max(width - scale, 1), height);
        for (const QChar character : lines[line]) {
            const Picture glyph = glyphFor(pen.font, character);
            forEachPoint(glyph.bounds(), [&](Point dot) {
                const Pixel pixel = glyph.at(dot);
                if (pixel == Pixel::Clear || pixel == Pixel::Paper)
                    return;
                const Rect block{at.x + dot.x * scale, at.y + dot.y * scale, scale, scale};
                dots_.append({block, pen.ink == Pixel::Ink ? pixel : pen.ink});
                ink |= QRect(block.x, block.y, scale, scale);
            });
            at.x += (glyph.opaqueWidth() + 1) * scale;
        }
        caret_ = {at.x, at.y, 0, height};
    }
    bounds_ = {all.x(), all.y(), all.width(), all.height()};

    const QRect seen = ink.isEmpty() ? all : ink;
    const Point shift = lettering.anchor - (lettering.isCentred ? Point{seen.x() + seen.width() / 2,
                                                                        seen.y() + seen.height() / 2}
                                                                : Point{0, height / 2});
    const auto move = [shift](Rect& rect) {
        rect = {rect.x + shift.x, rect.y + shift.y, rect.width, rect.height};
    };
    move(bounds_);
    move(caret_);
    for (auto& dot : dots_)
        move(dot.first);
}

Sheet LetterLayout::drawnOn(Sheet sheet) const {
    for (const auto& dot : dots_)
        forEachPoint(dot.first.intersected(sheet.bounds()),
                     [&](Point cell) { sheet.picture.set(cell, dot.second); });
    return sheet;
}

} // namespace brick::editor
