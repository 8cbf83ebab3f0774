#include "emulator/bindings.h"

#include "support/bytes.h"
#include "support/literals.h"

#include <QKeyEvent>

namespace brick::emulator {
namespace {

Bindings bindingsFrom(const auto& defaults) {
    Bindings bindings;
    for (const auto& row : defaults)
        bindings[toQString(row.name)] = row.control;
    return bindings;
}

/// X11 and Wayland use the same scan codes.
QString nameByPlace(quint32 scanCode) {
    constexpr std::pair<quint32, QStringView> kRows[] = {
        {10, u"1234567890-="}, {24, u"QWERTYUIOP[]"}, {38, u"ASDFGHJKL;'`"}, {51, u"\\ZXCVBNM,./"}};
    for (const auto& [first, names] : kRows)
        if (scanCode >= first && scanCode - first < names.size())
            return names[scanCode - first];
    return {};
}

QString nameOnNumberPad(int key) {
    constexpr Qt::Key kWithoutNumLock[] = {Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down,  Qt::Key_PageDown,
                                           Qt::Key_Left,   Qt::Key_Clear, Qt::Key_Right, Qt::Key_Home,
                                           Qt::Key_Up,     Qt::Key_PageUp};
    if (const auto* found = std::ranges::find(kWithoutNumLock, key); found != std::end(kWithoutNumLock))
        key = Qt::Key_0 + int(found - kWithoutNumLock);
    return u"Num"_s + QKeySequence(key).toString();
}

} // namespace

QString nameOf(Control control) {
    return control == Control::Pause ? u"pause"_s : toQString(brick::nameOf(Key(control)));
}

std::optional<Control> controlNamed(const QString& name) {
    if (name == nameOf(Control::Pause))
        return Control::Pause;
    const auto key = keyNamed(name.toStdString());
    return key ? std::optional(controlOf(*key)) : std::nullopt;
}

Bindings defaultKeyboardBindings() {
    return bindingsFrom(kDefaultKeys);
}

Bindings defaultGamepadBindings() {
    return bindingsFrom(kDefaultButtons);
}

QString inputNameOf(const QKeyEvent& event) {
    const int key = event.key();
    const bool isModifier = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr;
    if (isModifier ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return {};
    if (event.modifiers().testFlag(Qt::KeypadModifier))
        return nameOnNumberPad(key);
    if (key == Qt::Key_Return)
        return u"Enter"_s;
    // * and # are wherever the layout has them. Keys that type nothing are the same in every layout.
    const bool isTakenAsTyped =
        key == Qt::Key_Asterisk || key == Qt::Key_NumberSign || (key >= Qt::Key_Escape && key <= Qt::Key_F35);
    const QString place = isTakenAsTyped ? QString() : nameByPlace(event.nativeScanCode());
    return place.isEmpty() ? QKeySequence(key).toString() : place;
}

} // namespace brick::emulator
