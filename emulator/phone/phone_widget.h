#pragma once

#include "emulator/buzzer/buzzer.h"
#include "emulator/input/phone_input.h"
#include "emulator/lcd/lcd_panel.h"
#include "emulator/phone/backdrop.h"
#include "emulator/phone/overlay.h"
#include "emulator/phone/phone_layout.h"
#include "emulator/phone/vibration.h"

#include <QFuture>
#include <QWidget>

namespace brick::emulator {

/// A phone: shows and sounds a PhoneSource, and gives it keys. Losing focus suspends the source.
class PhoneWidget : public QWidget {
    Q_OBJECT

public:
    /// `preferences` give the cover, the LCD's adjustments, mute and the key bindings, and must outlive it.
    explicit PhoneWidget(const Preferences& preferences, QWidget* parent = nullptr);
    ~PhoneWidget() override;

    /// May be null, and may be deleted while it is shown.
    void setSource(PhoneSource* source);
    PhoneSource* source() const { return source_; }

    void setPresentation(const Presentation& presentation);
    const Presentation& presentation() const { return presentation_; }
    void setView(View view);

    /// Starts to draw the body on another thread, for the size that the widget is expected to be shown at.
    void prepare(QSize expected);

    /// Raster until told otherwise, and whenever OpenGL fails. Best called before the window is shown.
    void setLcdPainter(LcdPainter painter);
    bool usesShader() const { return shader_ != nullptr; }

    /// Painted until it is deleted.
    void addOverlay(Overlay* overlay);
    /// For a preview that should not be heard. A hidden phone is silent anyway.
    void setSilent(bool isSilent);

    PhoneInput& input() { return input_; }
    /// Where the parts are, in device pixels.
    const PhoneLayout& parts();
    QRect dots();

    QSize sizeHint() const override { return {360, 400}; }
    QSize minimumSizeHint() const override { return {180, 150}; }

signals:
    void sourceChanged();
    /// parts() has changed.
    void laidOut();
    /// The LCD has a new picture.
    void lcdChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void applyPreferences();
    void showFrame();
    void showKeys();
    void playTone(Tone tone);
    void repaintLcd();
    void repaintPixels(const QRegion& pixels);
    void invalidateLayout();
    /// Where the LCD's glass is now, shaking included.
    QRect glass();
    QPoint shake() const;
    /// All that lies in front of the LCD.
    void paintFront(QPainter& painter);
    void paintSkin(QPainter& painter);
    /// Which pixels of `layout` the skin is drawn for.
    QRect skinArea(const PhoneLayout& layout) const;
    /// Does nothing if the skin that it has, or is drawing, is the same.
    void startSkin(const PhoneLayout& layout);

    const Preferences& preferences_;
    Options applied_;
    QPointer<PhoneSource> source_;
    Presentation presentation_;
    PhoneInput input_;
    LcdPanel panel_;
    Buzzer buzzer_;
    Vibration vibration_;
    bool isSilent_ = false;
    bool isJustShown_ = false;

    PhoneLayout parts_;
    /// None when it must be made again.
    std::optional<Backdrop> backdrop_;
    QFuture<QImage> skin_;
    /// The cropped layout and the cover that `skin_` shows.
    std::tuple<QSize, QTransform, PixelSize, bool, Cover> skinKey_;
    /// Where `skin_` goes; none when that must be worked out again.
    std::optional<QRect> skinArea_;
    KeySet shownDown_;
    QList<Overlay*> overlays_;
    QWidget* shader_ = nullptr;
};

} // namespace brick::emulator
