#pragma once

#include "emulator/phone/screenshot.h"

namespace brick::web {

/// The size that itch.io asks for.
inline constexpr QSize kCoverPictureSize(630, 500);

/// A close-up of the phone above the pack's name. It needs fonts, and so a QGuiApplication.
QImage coverPicture(const QString& name, const emulator::ScreenContents& screen, emulator::Cover cover);

} // namespace brick::web
