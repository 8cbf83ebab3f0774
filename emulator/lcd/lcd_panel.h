#pragma once

#include "emulator/look/lcd_model.h"
#include "emulator/look/raster_lcd.h"

#include <QElapsedTimer>
#include <QImage>
#include <QRegion>
#include <QTimer>

class QPainter;

namespace brick::emulator {

inline QSize toQSize(PixelSize size) {
    return {size.width, size.height};
}

inline PixelSize toPixelSize(QSize size) {
    return {size.width(), size.height()};
}

/// For a RasterLcd to paint on. `image` is RGB32.
inline std::span<Argb> pixelsOf(QImage& image) {
    return {reinterpret_cast<Argb*>(image.bits()), image.sizeInBytes() / sizeof(Argb)};
}

/// An LcdModel that runs by the clock, on glass of some size. Its timer runs only while dots move.
class LcdPanel : public QObject {
    Q_OBJECT

public:
    explicit LcdPanel(QObject* parent = nullptr);

    void setLook(const Palette& palette, const LcdOptions& options);
    /// In device pixels.
    void setGeometry(PixelSize glass, PixelSize pitch);

    void show(const Canvas& frame, const Scene& scene = {});
    /// As show(), with no fading.
    void showAtOnce(const Canvas& frame, const Scene& scene = {});

    const LcdModel& model() const { return model_; }
    const DotGrid& grid() const { return raster_.grid(); }
    /// Where the dots are on the glass.
    QRect dots() const;

    /// The pixels that have changed since this was last called.
    QRegion takeChanges();
    /// Paints as much of the glass as lies within the clip. The painter's unit must be the device pixel.
    void paint(QPainter& painter, QPoint corner = {}) const;
    QImage image() const;

signals:
    void changed();

private:
    void tick();
    void layOut(PixelSize glass, PixelSize pitch);

    LcdModel model_;
    RasterLcd raster_;
    QTimer timer_;
    QElapsedTimer sinceTick_;
};

} // namespace brick::emulator
