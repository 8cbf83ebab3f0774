#pragma once

#include <QRect>

#include <algorithm>

namespace brick::editor::formats {

/// Where the frames, glyphs or tiles of a sheet lie.
struct SheetLayout {
    QSize frame;
    int spacing = 0;
    int margin = 0;

    /// Columns and rows. A tileset's file may give any numbers, so the sums are wide.
    QSize gridIn(QSize sheet) const {
        const auto count = [&](qint64 whole, qint64 part) {
            return int(std::max<qint64>(whole - margin + spacing, 0) / (part + spacing));
        };
        return {count(sheet.width(), frame.width()), count(sheet.height(), frame.height())};
    }

    int countIn(QSize sheet) const { return gridIn(sheet).width() * gridIn(sheet).height(); }

    /// In reading order. `index` must be below countIn().
    QRect frameAt(int index, QSize sheet) const {
        const int columns = gridIn(sheet).width();
        const auto start = [&](int place, int part) { return margin + place * part + place * spacing; };
        return {QPoint(start(index % columns, frame.width()), start(index / columns, frame.height())), frame};
    }

    /// Whether nothing but a margin or a last gap is left at the right and the bottom.
    bool fills(QSize sheet) const {
        if (countIn(sheet) == 0)
            return false;
        const QRect last = frameAt(countIn(sheet) - 1, sheet);
        const auto isGap = [&](int rest) { return rest == margin || rest == spacing; };
        return isGap(sheet.width() - 1 - last.right()) && isGap(sheet.height() - 1 - last.bottom());
    }
};

} // namespace brick::editor::formats
