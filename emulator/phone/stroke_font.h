#pragma once

#include <QPainterPath>

#include <string_view>

namespace brick::emulator {

/// The centre lines of `text` in the face that is printed on the phone, to be stroked with a round pen.
/// Capitals are `height` tall and centred on the origin. `_` is the space sign.
QPainterPath strokesOfText(std::string_view text, qreal height, qreal tracking = 0.25);

} // namespace brick::emulator
