#include "emulator/lcd/shader_lcd.h"

#include "emulator/plugins.h"
#include "support/literals.h"
#include "support/system.h"

#include <QDir>

namespace brick::emulator {
namespace {

/// On Linux, asking OpenGL would load its software renderer, which alone takes 90 MB.
bool mayHaveGpu() {
    if (kIsWindows)
        return true;
    if (qEnvironmentVariableIntValue("LIBGL_ALWAYS_SOFTWARE") != 0)
        return false;
    const auto nodes = QDir(u"/dev/dri"_s).entryList({u"renderD*"_s}, QDir::System | QDir::Writable);
    return !nodes.isEmpty() || QFileInfo(u"/dev/nvidiactl"_s).isWritable();
}

} // namespace

QWidget* createShaderLcd(LcdPainter choice, const ShaderClient& client, QWidget* parent) {
    if (choice == LcdPainter::Raster || (choice == LcdPainter::Auto && !mayHaveGpu()))
        return nullptr;
    auto* create = Plugins::function<CreateShaderWidget>(u"brickphone_shader"_s, "createShaderWidget",
                                                         Plugins::tr("The LCD is painted without OpenGL."));
    return create != nullptr ? create(client, choice == LcdPainter::Shader, parent) : nullptr;
}

} // namespace brick::emulator
