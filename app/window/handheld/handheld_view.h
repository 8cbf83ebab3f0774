#pragma once

#include "emulator/input/phone_input.h"
#include "emulator/lcd/lcd_panel.h"
#include "emulator/phone/phone_layout.h"
#include "handheld/wiring/wiring.h"

#include <QWidget>

namespace brick::app {

/// A handheld as it lies on the desk, with its live screen and keys that can be pressed.
class HandheldView : public QWidget {
    Q_OBJECT

public:
    explicit HandheldView(const emulator::Preferences& preferences);

    /// Without one it is an illustration.
    void setSource(emulator::PhoneSource* source);
    void setHardware(const handheld::Wiring& wiring);
    void setLook(const Palette& palette);
    /// Draws the buzzer's sound.
    void setSounding(bool isSounding);

    Canvas frame() const;
    std::optional<Key> keyAt(QPointF position);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void layOut();
    void layOutPhone();
    void layOutBreadboard();
    void paintKeys(QPainter& painter) const;
    void paintSound(QPainter& painter) const;

    const emulator::Preferences& preferences_;
    QPointer<emulator::PhoneSource> source_;
    emulator::PhoneInput input_;
    emulator::LcdPanel panel_;
    bool isPhone_ = true;
    bool isSounding_ = false;
    handheld::Display display_ = handheld::Display::Pcd8544;

    // In device pixels.
    QSize laidOutFor_;
    QImage body_;
    QPoint origin_;
    /// On the body.
    QRect glass_;
    emulator::PhoneLayout phone_;
    qreal breadboardScale_ = 1;
};

} // namespace brick::app
