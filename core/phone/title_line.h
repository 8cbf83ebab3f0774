#pragma once

// The top line of a menu, and the small capitals in which it and other captions are written.

#include "core/engine/painter.h"
#include "core/phone/phone.h"

namespace brick {

int measureCaption(std::string_view text);
/// In small capitals, which have no room for accents.
void drawCaption(const Painter& painter, std::string_view text, Point at, Align align = Align::Left);

/// The battery's gauge, if there is a battery, and `title`, cut short if need be. It leaves the right end
/// free for one digit.
void drawTitleLine(const Phone& phone, const Painter& painter, std::string_view title);

/// The pack's name, or just "Menu" if small capitals cannot write that.
std::string_view mainMenuTitle(const Phone& phone);

/// Takes the place of the top line of any screen.
void drawBatteryWarning(const Phone& phone, const Painter& painter);

} // namespace brick
