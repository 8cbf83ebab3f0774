#pragma once

#include "emulator/look/controls.h"
#include "emulator/look/held_keys.h"
#include "emulator/look/swipe.h"
#include "emulator/phone_source.h"

#include <QPointF>
#include <QPointer>

class QKeyEvent;
class QPointerEvent;

namespace brick::emulator {

class Preferences;

/// Turns a widget's keyboard, mouse and touch events into the keys of a PhoneSource.
class PhoneInput : public QObject {
    Q_OBJECT

public:
    /// The phone key at a place in the widget. A stroke that starts on none is a swipe.
    using KeyFinder = std::function<std::optional<Key>(QPointF)>;

    PhoneInput(QWidget& widget, const Preferences& preferences, KeyFinder keyAt);

    void setSource(PhoneSource* source);
    /// Whether the KeyFinder's keys are the phone's own, with digits on them, or arrows.
    void setShowsDigits(bool showsDigits) { showsDigits_ = showsDigits; }
    /// `button` is named as in the gamepad's Bindings.
    void setGamepadButton(const QString& button, bool isDown);
    /// What the phone does with this key, if anything.
    std::optional<Control> controlFor(const QKeyEvent& event) const;
    KeySet down() const { return held_.down(); }
    /// Whether the latest press was a gamepad's.
    bool usesGamepad() const { return usesGamepad_; }

signals:
    void downChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handle(QEvent& event);
    bool handleKey(const QKeyEvent& event);
    void handlePoints(const QPointerEvent& event);
    void press(const std::string& holder, Control control, bool isTyped = false);
    void releaseAndSuspend();

    QWidget& widget_;
    const Preferences& preferences_;
    KeyFinder keyAt_;
    QPointer<PhoneSource> source_;
    bool showsDigits_ = false;
    bool usesGamepad_ = false;
    HeldKeys held_;
    std::map<std::string, Swipe> swipes_;
};

} // namespace brick::emulator
