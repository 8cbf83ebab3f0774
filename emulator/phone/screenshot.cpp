#include "emulator/phone/screenshot.h"

#include "emulator/lcd/lcd_widget.h"
#include "emulator/phone/skin.h"
#include "support/canvas_image.h"

#include <QPainter>

namespace brick::emulator {
namespace {

constexpr int kScreenshotDot = 10;
/// Gives dots 6 pixels wide.
constexpr QSize kPortraitSize(980, 1880);
constexpr int kShadowRoom = 80;

PhoneLayout portraitLayout(const LcdOptions& lcd) {
    PhoneLayout layout(kPortraitSize, 1, {View::Phone}, lcd);
    layout.size.rheight() += kShadowRoom;
    return layout;
}

} // namespace

QImage renderPhone(const PhoneLayout& layout, const ScreenContents& screen, const Options& options) {
    const auto panel = std::make_unique<LcdPanel>();
    panel->setLook(screen.palette, options.lcd);
    panel->setGeometry(toPixelSize(layout.glass.size()), layout.pitch);
    panel->showAtOnce(screen.frame, screen.scene);

    QImage portrait = renderSkin(layout, options.cover, Qt::transparent);
    QPainter painter(&portrait);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    panel->paint(painter, layout.glass.topLeft());
    return portrait;
}

QImage takeScreenshot(ScreenshotKind kind, const ScreenContents& screen, const Options& options) {
    switch (kind) {
    case ScreenshotKind::Bare:
        return toImage(screen.frame);
    case ScreenshotKind::Lcd:
        return renderLcd(screen.frame, screen.palette, kScreenshotDot, screen.scene, options.lcd);
    default:
        return renderPhone(portraitLayout(options.lcd), screen, options);
    }
}

} // namespace brick::emulator
