#pragma once

#include "app/window/device/check_list.h"
#include "core/engine/canvas.h"
#include "handheld/wiring/wiring.h"

#include <QTimer>

namespace brick::handheld {
class Session;
}
namespace brick::emulator {
class LcdWidget;
}

namespace brick::app {

class KeyCheckPad;

/// What the screen shows during the check. No turn or mirror image of it looks the same.
Canvas checkPicture();

/// Checks the screen, contrast, keys, buzzer and light, and names the likely wire. It has the board's screen
/// for as long as it is visible.
class HardwareCheck : public CheckList {
    Q_OBJECT

public:
    explicit HardwareCheck(handheld::Session& session);

    void begin();
    /// What answers the current question; it is disabled while the board itself must answer.
    Offer answer();

signals:
    void answerChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Subject { Screen, Contrast, Keys, Buzzer, Light };

    Check checkOf(Subject subject);
    Check screenCheck();
    Check lightCheck();
    /// Stores the board's wiring with one of its flags turned over.
    Offer flip(const QString& text, bool handheld::Wiring::*flag);
    handheld::Wiring wiring() const;
    bool isAt(Subject subject) const;
    void drive();
    void beat();
    void followKeys();

    handheld::Session& session_;
    QList<Subject> subjects_;
    emulator::LcdWidget* picture_;
    QWidget* pictureHolder_ = new QWidget;
    QWidget* contrast_;
    KeyCheckPad* keys_;
    DeviceLabel* now_ = new DeviceLabel(DeviceLabel::Kind::Title);
    QTimer beatTimer_;
    int beats_ = 0;
};

} // namespace brick::app
