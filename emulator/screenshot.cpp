#include "emulator/screenshot.h"

#include "emulator/lcd/lcd_widget.h"
#include "emulator/phone/skin.h"
#include "support/canvas_image.h"

#include <QPainter>

namespace brick::emulator {
namespace {

constexpr int kScreenshotDot = 10;
/// Gives dots 6 pixels wide.
constexpr QSize kPortraitSize(980, 1880);
/// Room for the shadow.
constexpr int kPortraitFoot = 80;

QImage portraitOf(const Still& still, const Options& options) {
    PhoneLayout layout(kPortraitSize, 1, {View::Phone}, options.lcd);
    layout.size.rheight() += kPortraitFoot;

    const auto panel = std::make_unique<LcdPanel>();
    panel->setLook(still.palette, options.lcd);
    panel->setGeometry(layout.glass.size(), layout.pitch);
    panel->showAtOnce(still.frame, still.scene);
    panel->rasterise();

    QImage portrait = renderSkin(layout, options.cover, Qt::transparent);
    QPainter painter(&portrait);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.drawImage(layout.glass.topLeft(), panel->image());
    return portrait;
}

} // namespace

QImage takeScreenshot(ScreenshotKind kind, const Still& still, const Options& options) {
    switch (kind) {
    case ScreenshotKind::Bare:
        return toImage(still.frame);
    case ScreenshotKind::Lcd:
        return renderLcd(still.frame, still.palette, kScreenshotDot, still.scene, options.lcd);
    default:
        return portraitOf(still, options);
    }
}

} // namespace brick::emulator
