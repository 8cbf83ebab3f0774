#pragma once

// The text tool's letters.

#include "editor/grid/stroke.h"

namespace brick::editor {

struct Lettering {
    QString text;
    /// The left end of the first line, half way up it; or the middle of all the ink, if `isCentred`.
    Point anchor;
    bool isCentred = false;
};

/// A Lettering in a pen's font, placed on a sheet.
class LetterLayout {
public:
    LetterLayout(const Lettering& lettering, const Pen& pen);

    Rect bounds() const { return bounds_; }
    /// Where the next letter goes. It has no width.
    Rect caret() const { return caret_; }
    /// Only the glyphs' ink is drawn, in the pen's shade.
    Sheet drawnOn(Sheet sheet) const;

private:
    /// Each dot of each glyph, and its shade.
    QList<std::pair<Rect, Pixel>> dots_;
    Rect bounds_;
    Rect caret_;
};

} // namespace brick::editor
