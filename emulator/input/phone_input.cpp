#include "emulator/input/phone_input.h"

#include "emulator/input/key_repeat_filter.h"
#include "emulator/preferences.h"

#include <QKeyEvent>
#include <QWidget>

namespace brick::emulator {

PhoneInput::PhoneInput(QWidget& widget, const Preferences& preferences, KeyFinder keyAt)
    : widget_(widget), preferences_(preferences), keyAt_(std::move(keyAt)),
      held_([this](Key key, bool isDown, bool isTyped) {
          if (source_.isNull())
              return;
          if (isTyped)
              source_->typeKey(key);
          else
              source_->setKey(key, isDown);
      }) {
    widget.setFocusPolicy(Qt::StrongFocus);
    widget.setAttribute(Qt::WA_AcceptTouchEvents);
    widget.installEventFilter(this);
    new KeyRepeatFilter(&widget);
}

void PhoneInput::setSource(PhoneSource* source) {
    held_.releaseAll();
    source_ = source;
}

void PhoneInput::setGamepadButton(const QString& button, bool isDown) {
    const Bindings& bindings = preferences_.options().gamepad;
    const std::string holder = "gamepad " + button.toStdString();
    if (!isDown) {
        held_.release(holder);
    } else if (bindings.contains(button)) {
        press(holder, bindings[button]);
    }
    emit downChanged();
}

std::optional<Control> PhoneInput::controlFor(const QKeyEvent& event) const {
    const Bindings& bindings = preferences_.options().keyboard;
    const auto binding = bindings.constFind(inputNameOf(event));
    return binding != bindings.cend() ? std::optional(*binding) : std::nullopt;
}

bool PhoneInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    const KeySet before = down();
    const bool isUsed = handle(*event);
    if (isUsed)
        event->accept();
    if (down() != before)
        emit downChanged();
    return isUsed;
}

bool PhoneInput::handle(QEvent& event) {
    switch (event.type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return handleKey(static_cast<QKeyEvent&>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        if (static_cast<QMouseEvent&>(event).button() != Qt::LeftButton)
            return false;
        [[fallthrough]];
    case QEvent::MouseMove:
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        handlePoints(static_cast<QPointerEvent&>(event));
        return event.type() != QEvent::MouseMove;
    case QEvent::TouchCancel:
        held_.releaseAll();
        swipes_.clear();
        return true;
    case QEvent::FocusOut:
    case QEvent::Hide:
        releaseAndSuspend();
        return false;
    default:
        return false;
    }
}

bool PhoneInput::handleKey(const QKeyEvent& event) {
    // A key's meaning can change while it is down, as when Shift is let go, but its scan code cannot.
    const std::string holder =
        "key " + std::to_string(event.nativeScanCode() != 0 ? event.nativeScanCode() : quint32(event.key()));
    if (event.type() == QEvent::KeyRelease)
        return !event.isAutoRepeat() && held_.release(holder);

    const std::optional<Control> control = controlFor(event);
    if (!control)
        return false;
    if (event.type() == QEvent::KeyPress && !event.isAutoRepeat())
        press(holder, *control, inputNameOf(event) == QString::number(int(*control)));
    return true;
}

void PhoneInput::handlePoints(const QPointerEvent& event) {
    for (const QEventPoint& point : event.points()) {
        const std::string holder = "point " + std::to_string(event.isSinglePointEvent() ? -1 : point.id());
        const bool isPressed =
            point.state() == QEventPoint::Pressed || event.type() == QEvent::MouseButtonDblClick;
        if (isPressed) {
            widget_.setFocus(Qt::MouseFocusReason);
            if (const auto key = keyAt_(point.position()))
                press(holder, controlOf(*key), showsDigits_);
            else
                swipes_[holder] = Swipe(point.position().x(), point.position().y());
            continue;
        }
        if (const auto swipe = swipes_.find(holder); swipe != swipes_.end() && !source_.isNull())
            if (const auto key = swipe->second.moveTo(point.position().x(), point.position().y()))
                source_->tap(*key);
        if (point.state() == QEventPoint::Released) {
            held_.release(holder);
            swipes_.erase(holder);
        }
    }
}

void PhoneInput::press(const std::string& holder, Control control, bool isTyped) {
    if (source_.isNull())
        return;
    usesGamepad_ = holder.starts_with("gamepad");
    if (control == Control::Pause)
        source_->togglePause();
    else
        held_.press(holder, Key(control), isTyped);
}

void PhoneInput::releaseAndSuspend() {
    held_.releaseAll();
    swipes_.clear();
    if (!source_.isNull())
        source_->suspend();
}

} // namespace brick::emulator
