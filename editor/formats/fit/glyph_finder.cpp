#include "editor/formats/fit/glyph_finder.h"

#include "pack/font_art.h"

namespace brick::editor::formats {
namespace {

/// Calls `visit(first, count)` for each run of places below `end` that have ink.
void forEachRun(int end, auto hasInk, auto visit) {
    for (int first = 0, at = 0; at <= end; ++at) {
        if (at < end && hasInk(at))
            continue;
        if (at > first)
            visit(first, at - first);
        first = at + 1;
    }
}

Rect united(Rect left, Rect right) {
    return Rect::spanning({left.x, std::min(left.y, right.y)},
                          {right.right(), std::max(left.bottom(), right.bottom())});
}

} // namespace

QList<Rect> glyphCells(const SheetLayout& grid, const Picture& sheet) {
    const QSize size(sheet.width(), sheet.height());
    QList<Rect> cells;
    for (int index = 0, count = grid.countIn(size); index < count; ++index) {
        const QRect cell = grid.frameAt(index, size);
        cells += {cell.x(), cell.y(), cell.width(), cell.height()};
    }
    return cells;
}

GlyphFinder::GlyphFinder(Picture sheet)
    : sheet_(std::move(sheet)), sums_(qsizetype(sheet_.width() + 1) * (sheet_.height() + 1), 0) {
    const int stride = sheet_.width() + 1;
    for (int y = 0; y < sheet_.height(); ++y) {
        int inRow = 0;
        for (int x = 0; x < sheet_.width(); ++x) {
            inRow += int(sheet_.at({x, y}) == Pixel::Ink);
            sums_[(y + 1) * stride + x + 1] = sums_[y * stride + x + 1] + inRow;
        }
    }
}

int GlyphFinder::inkIn(Rect area) const {
    const auto sum = [this](int x, int y) { return sums_[y * (sheet_.width() + 1) + x]; };
    return sum(area.right() + 1, area.bottom() + 1) - sum(area.x, area.bottom() + 1) -
           sum(area.right() + 1, area.y) + sum(area.x, area.y);
}

FoundGlyphs GlyphFinder::inGrid(const SheetLayout& grid, const QString& characters) const {
    const QList<Rect> cells = glyphCells(grid, sheet_);
    if (cells.size() < characters.size())
        return {};
    QList<Rect> boxes;
    for (const Rect cell : cells.first(characters.size())) {
        Rect box = inkBounds(sheet_, cell);
        box.y -= cell.y;
        boxes += box;
    }
    const int baseline = baselineOf(boxes);
    FoundGlyphs glyphs;
    for (qsizetype index = 0; index < characters.size(); ++index)
        if (!boxes[index].isEmpty())
            glyphs += {characters[index], inkBounds(sheet_, cells[index]), cells[index].y + baseline};
    return glyphs;
}

int GlyphFinder::crossingsOf(QSize cell) const {
    int crossings = 0;
    for (int x = cell.width(); x < sheet_.width(); x += cell.width())
        for (int y = 0; y < sheet_.height(); ++y)
            crossings += int(inkIn({x - 1, y, 2, 1}) == 2);
    for (int y = cell.height(); y < sheet_.height(); y += cell.height())
        for (int x = 0; x < sheet_.width(); ++x)
            crossings += int(inkIn({x, y - 1, 1, 2}) == 2);
    return crossings;
}

std::optional<SheetLayout> GlyphFinder::findGrid(const QString& characters, bool allowsTouching) const {
    constexpr int kSmallestCell = 3;
    std::optional<SheetLayout> best;
    int fewest = allowsTouching ? std::numeric_limits<int>::max() : 1;
    for (int height = Canvas::kHeight; height >= kSmallestCell; --height) {
        for (int width = Canvas::kWidth; width >= kSmallestCell && sheet_.height() % height == 0; --width) {
            const SheetLayout grid{{width, height}};
            const QList<Rect> cells = sheet_.width() % width == 0 ? glyphCells(grid, sheet_) : QList<Rect>();
            bool matches = cells.size() >= characters.size();
            for (qsizetype index = 0; matches && index < cells.size(); ++index)
                matches =
                    (inkIn(cells[index]) > 0) == (index < characters.size() && !characters[index].isSpace());
            if (const int crossings = matches ? crossingsOf(grid.frame) : fewest; crossings < fewest) {
                fewest = crossings;
                best = grid;
            }
        }
    }
    return best;
}

QList<QList<Rect>> GlyphFinder::lines() const {
    QList<Rect> bands;
    forEachRun(
        sheet_.height(),
        [&](int y) {
            return inkIn({0, y, sheet_.width(), 1}) > 0;
        },
        [&](int y, int height) {
            bands += {0, y, sheet_.width(), height};
        });
    // Accents and underscores stand clear of their line, and are too thin to be one.
    constexpr int kThinnestLine = 3;
    for (qsizetype index = 0; index < bands.size() && bands.size() > 1;) {
        if (bands[index].height >= kThinnestLine) {
            ++index;
            continue;
        }
        const auto gapAfter = [&](qsizetype upper) { return bands[upper + 1].y - bands[upper].bottom(); };
        if (index + 1 == bands.size() || (index > 0 && gapAfter(index - 1) < gapAfter(index)))
            --index;
        bands[index] = united(bands[index], bands[index + 1]);
        bands.removeAt(index + 1);
    }
    QList<QList<Rect>> all;
    for (const Rect band : std::as_const(bands)) {
        QList<Rect>& shapes = all.emplace_back();
        forEachRun(
            band.width,
            [&](int x) {
                return inkIn({x, band.y, 1, band.height}) > 0;
            },
            [&](int x, int width) {
                shapes += inkBounds(sheet_, {x, band.y, width, band.height});
            });
    }
    return all;
}

int GlyphFinder::countShapes() const {
    int count = 0;
    for (const QList<Rect>& shapes : lines())
        count += int(shapes.size());
    return count;
}

FoundGlyphs GlyphFinder::betweenGaps(const QString& characters) const {
    QString left = characters;
    left.removeIf([](QChar character) { return character.isSpace(); });
    // A double quotation mark is usually two shapes.
    const bool joinsQuote = countShapes() == left.size() + 1;
    FoundGlyphs glyphs;
    for (QList<Rect> shapes : lines()) {
        const int baseline = baselineOf(shapes);
        while (!shapes.isEmpty()) {
            if (left.isEmpty())
                return {};
            Rect box = shapes.takeFirst();
            if (joinsQuote && left.front() == u'"' && !shapes.isEmpty())
                box = united(box, shapes.takeFirst());
            glyphs += {left.front(), box, baseline};
            left.remove(0, 1);
        }
    }
    return left.isEmpty() ? glyphs : FoundGlyphs();
}

} // namespace brick::editor::formats
