#include "emulator/input/phone_input.h"

#include "emulator/preferences.h"
#include "support/literals.h"

#include <QKeyEvent>
#include <QWidget>

namespace brick::emulator {

PhoneInput::PhoneInput(QWidget& widget, const Preferences& preferences, KeyFinder keyAt)
    : widget_(widget), preferences_(preferences), keyAt_(std::move(keyAt)) {
    widget.setFocusPolicy(Qt::StrongFocus);
    widget.setAttribute(Qt::WA_AcceptTouchEvents);
    widget.installEventFilter(this);
}

void PhoneInput::setSource(PhoneSource* source) {
    source_ = source;
    held_.setSource(source);
}

void PhoneInput::setGamepadButton(const QString& button, bool isDown) {
    const Bindings& bindings = preferences_.options().gamepad;
    const QString holder = u"gamepad "_s + button;
    if (!isDown) {
        held_.release(holder);
    } else if (bindings.contains(button)) {
        held_.press(holder, bindings[button]);
    }
    emit downChanged();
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
        leave();
        return false;
    default:
        return false;
    }
}

bool PhoneInput::handleKey(const QKeyEvent& event) {
    // A key's meaning can change while it is down, as when Shift is let go, but its scan code cannot.
    const QString holder =
        u"key %1"_s.arg(event.nativeScanCode() != 0 ? event.nativeScanCode() : quint32(event.key()));
    if (event.type() == QEvent::KeyRelease)
        return !event.isAutoRepeat() && held_.release(holder);

    const Bindings& bindings = preferences_.options().keyboard;
    const auto binding = bindings.constFind(inputNameOf(event));
    if (binding == bindings.cend())
        return false;
    if (event.type() == QEvent::KeyPress && !event.isAutoRepeat())
        held_.press(holder, *binding);
    return true;
}

void PhoneInput::handlePoints(const QPointerEvent& event) {
    for (const QEventPoint& point : event.points()) {
        const QString holder = u"point %1"_s.arg(event.isSinglePointEvent() ? -1 : point.id());
        const bool isPressed =
            point.state() == QEventPoint::Pressed || event.type() == QEvent::MouseButtonDblClick;
        if (isPressed) {
            widget_.setFocus(Qt::MouseFocusReason);
            if (const auto key = keyAt_(point.position()))
                held_.press(holder, controlOf(*key));
            else
                swipes_[holder] = Swipe(point.position());
            continue;
        }
        if (const auto swipe = swipes_.find(holder); swipe != swipes_.end() && !source_.isNull())
            if (const auto key = swipe->moveTo(point.position()))
                source_->tap(*key);
        if (point.state() == QEventPoint::Released) {
            held_.release(holder);
            swipes_.remove(holder);
        }
    }
}

void PhoneInput::leave() {
    held_.releaseAll();
    swipes_.clear();
    if (!source_.isNull())
        source_->suspend();
}

} // namespace brick::emulator
