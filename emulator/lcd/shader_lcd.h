#pragma once

#include "emulator/lcd/lcd_panel.h"
#include "emulator/preferences.h"

class QPainter;
class QWidget;

namespace brick::emulator {

/// What a widget that paints the LCD with the shader needs of its owner. Units are device pixels.
struct ShaderClient {
    const LcdPanel* panel;
    std::function<QRect()> glass;
    /// Paints the rest of the widget, after the LCD.
    std::function<void(QPainter&)> paintFront;
    /// OpenGL has stopped working.
    std::function<void()> fail;
};

/// Null where the raster painter is to be used: by choice, for want of working OpenGL, or because Auto finds
/// no graphics processor.
QWidget* createShaderLcd(LcdPainter choice, const ShaderClient& client, QWidget* parent);

/// The plug-in's `createShaderWidget`.
using CreateShaderWidget = QWidget*(const ShaderClient& client, bool allowsSoftware, QWidget* parent);

} // namespace brick::emulator
