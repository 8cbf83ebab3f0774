#pragma once

// The phone's front, in millimetres: x from the centre line, y from the top.

#include "core/engine/keys.h"

#include <QColor>
#include <QPainterPath>

#include <vector>

namespace brick::emulator {

/// One piece of plastic that can be pressed.
struct KeyCap {
    struct Contact {
        Key key;
        QPointF centre;
    };

    /// Printed with a round pen.
    struct Legend {
        QPainterPath strokes;
        qreal weight;
        /// Invalid for the usual dark print.
        QColor colour;
    };

    QPainterPath outline;
    /// A rocker has two.
    std::vector<Contact> contacts;
    std::vector<Legend> legends;
    /// The hollow in the cover in which it sits; empty for a key that is flush with its neighbours.
    QPainterPath recess;
};

namespace shapes {

inline constexpr QRectF kBody{-24.2, 0, 48.4, 113.2};
/// The bounds of the screen's window, and the largest area that the dots may take in it. A PhoneLayout fits
/// the window to its dots.
inline constexpr QRectF kGlass{-17.6, 28.2, 35.2, 26.8};
inline constexpr QSizeF kLargestDots{32.4, 24.6};
/// The bounds of touchPad().
inline constexpr QRectF kTouchPad{-17, -17, 34, 34};

QPainterPath body();
QPainterPath trim();
/// The part of the cover that the trim encloses.
QPainterPath face();
QPainterPath window();
QPainterPath earpiece();
QPainterPath namePlate();
KeyCap::Legend brandName();

const std::vector<KeyCap>& keypad();
/// Four large arrows round Navi, and C.
const std::vector<KeyCap>& touchPad();

} // namespace shapes
} // namespace brick::emulator
