#include "emulator/phone/clip_painter.h"

#include "emulator/lcd/lcd_panel.h"
#include "emulator/phone/backdrop.h"
#include "emulator/phone/skin.h"

#include <QPainter>

namespace brick::emulator {

ClipPainter::ClipPainter(Subject subject, const Palette& palette, const Options& options, bool isDark) {
    constexpr int kLcdDot = 6;
    /// Gives dots 3 pixels wide.
    constexpr QSize kPortrait(460, 960);
    PixelSize pitch = DotGrid::pitchOf(kLcdDot, options.lcd);
    QSize glass = toQSize(DotGrid::extentOf(pitch)) + 2 * toQSize(pitch);
    if (subject == Subject::Phone) {
        const PhoneLayout layout(kPortrait, 1, {View::Phone}, options.lcd);
        pitch = layout.pitch;
        glass = layout.glass.size();
        glassCorner_ = layout.glass.topLeft();
        skin_ = renderSkin(layout, options.cover, Qt::transparent);
        picture_ = QImage(kPortrait, QImage::Format_RGB32);
        QPainter painter(&picture_);
        Backdrop(options.cover, isDark ? Ambience::Dark : Ambience::Light, kPortrait.height())
            .paint(painter, picture_.rect());
        painter.drawImage(0, 0, skin_);
    }
    model_->setLook(palette, options.lcd);
    raster_->setGrid(DotGrid(toPixelSize(glass), pitch, palette, options.lcd));
    lcd_ = QImage(glass, QImage::Format_RGB32);
}

QImage ClipPainter::paint(const Canvas& frame, const Scene& scene, Millis shownFor) {
    model_->show(frame, scene);
    if (std::exchange(isFirst_, false))
        model_->settle();
    else
        model_->advance(float(shownFor.count()));
    raster_->paint(model_->picture(), pixelsOf(lcd_));
    if (skin_.isNull())
        return lcd_;
    QPainter painter(&picture_);
    painter.drawImage(glassCorner_, lcd_);
    painter.drawImage(glassCorner_, skin_, QRect(glassCorner_, lcd_.size()));
    painter.end();
    return picture_;
}

} // namespace brick::emulator
