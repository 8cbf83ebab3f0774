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
    /// Keeps room for a line of text under the dots, even with no hints.
    bool showsNotices = false;
    bool isFullScreen = false;

    friend bool operator==(const Presentation&, const Presentation&) = default;
};

/// Where a phone's parts go in a widget, in device pixels. Dots come in whole pixels, so the body and its
/// window are sized to suit them rather than the other way round.
struct PhoneLayout {
    PhoneLayout() = default;
    /// `ratio` is the number of device pixels in a logical one.
    PhoneLayout(QSize widget, qreal pixelRatio, const Presentation& presentation, const LcdOptions& lcd);

    /// The size, in logical pixels, that shows a view at its best within `screen`.
    static QSize bestSize(const Presentation& presentation, QSize screen, qreal pixelRatio = 1);

    std::optional<Key> keyAt(QPointF pixel) const;

    /// The outline of the screen's window, in millimetres.
    QPainterPath window() const { return windowFit.map(shapes::window()); }
    /// The part that `area` shows, as a layout of its own.
    PhoneLayout croppedTo(const QRect& area) const;

    QSize size;
    qreal ratio = 1;
    bool hasBody = false;
    /// False leaves out the seams and the print, for a web page that draws those as vectors.
    bool hasLines = true;
    /// From the millimetres of the body and of `keys`.
    QTransform toPixels;
    /// Stretches the screen's window so that the dots fill it.
    QTransform windowFit;
    std::span<const KeyCap> keys;
    QRect glass;
    PixelSize pitch{1, 1};
    /// Empty if there are none; a column beside the phone, or else a strip along the bottom.
    QRect hints;
    bool hasHintColumn = false;
    /// Room that is clear of the dots. A notice goes at its foot.
    QRect notices;

private:
    void placeBody(QRect room, const Presentation& presentation, const LcdOptions& lcd);
    void placeScreen(QRect room, const Presentation& presentation, const LcdOptions& lcd);
};

} // namespace brick::emulator
