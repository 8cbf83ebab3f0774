#pragma once

#include "emulator/phone/phone_layout.h"

#include <QImage>

namespace brick::emulator {

QColor colourOf(Cover cover);

/// The pixels that the body, its shadow and the keys reach, which may lie outside the layout.
QRect areaOfSkin(const PhoneLayout& layout);
/// Everything but the LCD, which shows through a hole. No key is down.
QImage renderSkin(const PhoneLayout& layout, Cover cover, QColor backdrop);

/// Paints the keys that are down over that skin.
void paintPressedKeys(QPainter& painter, const PhoneLayout& layout, KeySet down);
/// The pixels that these keys cover.
QRegion regionOfKeys(const PhoneLayout& layout, KeySet keys);

} // namespace brick::emulator
