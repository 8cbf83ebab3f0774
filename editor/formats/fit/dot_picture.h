#pragma once

#include "editor/formats/fit/ink_converter.h"
#include "editor/formats/fit/sheet_layout.h"

namespace brick::editor::formats {

inline constexpr QSize kScreenSize(Canvas::kWidth, Canvas::kHeight);

/// A Drawing as dots of the LCD, which is what a sprite, a font or a maze is made from.
struct DotPicture {
    /// Fills in the zoom, the shading and the threshold, and remarks on what they lose.
    DotPicture(const Drawing& source, Fitted& fitted);

    /// What one of our own files holds under a text key.
    QList<int> statedNumbers(QLatin1String key) const;
    bool statesFrameSize() const { return !statedNumbers(kFrameKey).isEmpty(); }
    /// None unless such frames fill the picture.
    std::optional<QSize> statedFrameSize() const;

    /// The dots `from` of a frame, drawn at `to` in a picture of `whole`.
    Picture render(qsizetype frame, QRect from, QRect to, QSize whole) const;
    Picture render(qsizetype frame, QSize scaled) const {
        return render(frame, {{}, size}, {{}, scaled}, scaled);
    }
    QRect pixelsOf(QRect dots) const { return {dots.topLeft() * zoom, dots.size() * zoom}; }

    const Drawing& drawing;
    InkConverter converter;
    int zoom;
    /// In dots.
    QSize size;
};

/// Fills in the frame size, the spacing and the margin that a sheet of sprites seems to have.
SheetLayout findLayout(const DotPicture& dots, Choices& choices);

/// Such as "84×48".
QString sizeText(QSize size);
inline bool fitsWithin(QSize size, QSize slot) {
    return size.boundedTo(slot) == size;
}
inline bool isTiledBy(QSize size, QSize tile) {
    return !tile.isEmpty() && size.width() % tile.width() == 0 && size.height() % tile.height() == 0;
}
/// Remarks on it if `size` must shrink.
QSize scaledInto(QSize size, QSize slot, Fitted& fitted);

inline bool isDark(Pixel pixel) {
    return pixel != Pixel::Clear && shadeOf(pixel) >= kInk / 2;
}

} // namespace brick::editor::formats
