#pragma once

// What each kind of handheld looks like.

#include "app/window/device/drawing.h"
#include "core/engine/canvas.h"
#include "core/engine/platform.h"
#include "handheld/wiring/wiring.h"

namespace brick::app {

/// Whether it is the open board in a phone's shell, rather than a breadboard.
bool isPhoneBoard(const handheld::Wiring& wiring);

/// How `palette` looks on that display, at that contrast, and with or without its light.
Palette asSeen(Palette palette, handheld::Display display, int contrast, bool isLit);

/// For a handheld that is only an illustration.
Canvas sampleScreen();

namespace breadboard {

inline constexpr QSize kSize(400, 640);
inline constexpr QRectF kGlass(60, 50, 280, 214);
inline constexpr QPointF kBuzzer(326, 336);
QRectF keyRect(int row, int column);

/// All but what the glass shows.
Drawing draw(handheld::Display display);

} // namespace breadboard

/// A small picture of the whole handheld.
void paintHandheld(QPainter& painter, const QRectF& room, const handheld::Wiring& wiring);

/// As it is printed on a phone's key, or on a keypad's.
QString keyLabel(Key key, bool isPhone);

} // namespace brick::app
