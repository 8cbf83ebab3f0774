#pragma once

#include "emulator/lcd/lcd_panel.h"

#include <QWidget>

namespace brick::emulator {

/// A bare LCD, for previews. The dots are as large as fit, and the glass fills the rest.
class LcdWidget : public QWidget {
    Q_OBJECT

public:
    explicit LcdWidget(QWidget* parent = nullptr);

    void setFrame(const Canvas& frame, const Scene& scene = {});
    void setLook(const Palette& palette, const LcdOptions& options = {});

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    LcdPanel panel_;
};

/// A still picture of the LCD with dots `dotWidth` pixels wide, and a margin of one dot.
QImage renderLcd(const Canvas& frame, const Palette& palette, int dotWidth, const Scene& scene = {},
                 const LcdOptions& options = {});

} // namespace brick::emulator
