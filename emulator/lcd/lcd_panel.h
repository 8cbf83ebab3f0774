#pragma once

#include "emulator/lcd/lcd_model.h"
#include "emulator/lcd/raster_lcd.h"

#include <QElapsedTimer>
#include <QTimer>

namespace brick::emulator {

/// An LcdModel that runs by the clock, on glass of some size. Its timer runs only while dots move.
class LcdPanel : public QObject {
    Q_OBJECT

public:
    explicit LcdPanel(QObject* parent = nullptr);

    void setLook(const Palette& palette, const LcdOptions& options);
    /// In device pixels.
    void setGeometry(QSize glass, QSize pitch);

    void show(const Canvas& frame, const Scene& scene = {});
    /// As show(), with no fading.
    void showAtOnce(const Canvas& frame, const Scene& scene = {});

    const LcdModel& model() const { return model_; }
    const DotGrid& grid() const { return grid_; }

    /// Brings image() up to date, and gives the pixels that changed.
    QRegion rasterise();
    const QImage& image() const { return raster_.image(); }

signals:
    void changed();

private:
    void tick();
    void layOut(QSize glass, QSize pitch);

    LcdModel model_;
    DotGrid grid_;
    RasterLcd raster_;
    bool isRasterStale_ = true;
    QTimer timer_;
    QElapsedTimer sinceTick_;
};

} // namespace brick::emulator
