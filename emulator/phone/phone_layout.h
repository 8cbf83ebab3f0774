#pragma once

#include "emulator/look/dot_grid.h"
#include "emulator/phone/shapes.h"
#include "emulator/preferences.h"

#include <QTransform>

#include <span>

namespace brick::emulator {

/// How a phone is shown.
struct Presentation {
    View view = View::Closeup;
    /// Says which keyboard keys to press.
    bool showsHints = false;
    /// Large keys for fingers, beside the screen-only view.
    bool showsPad = false;
    /// A close-up with little room gives up its keys before its dots get small.
    bool cropsKeys = true;

    friend bool operator==(const Presentation&, const Presentation&) = default;
};

/// Where a phone's parts go in a widget, in device pixels. Dots come in whole pixels, so the body is sized
/// to suit them rather than the other way round.
struct PhoneLayout {
    PhoneLayout() = default;
    /// `ratio` is the number of device pixels in a logical one.
    PhoneLayout(QSize widget, qreal pixelRatio, const Presentation& presentation, const LcdOptions& lcd);

    /// The size, in logical pixels, that shows a view at its best within `screen`.
    static QSize bestSize(const Presentation& presentation, QSize screen);

    std::optional<Key> keyAt(QPointF pixel) const;

    QSize size;
    qreal ratio = 1;
    bool hasBody = false;
    /// False leaves out the seams and the print, for a web page that draws those as vectors.
    bool hasLines = true;
    /// From the millimetres of the body and of `keys`.
    QTransform toPixels;
    std::span<const KeyCap> keys;
    QRect glass;
    PixelSize pitch{1, 1};
    /// Empty if there are none; a column if taller than wide.
    QRect hints;

private:
    void placeBody(QRect room, const Presentation& presentation, const LcdOptions& lcd);
    void placeScreen(QRect room, bool showsPad, const LcdOptions& lcd);
};

} // namespace brick::emulator
