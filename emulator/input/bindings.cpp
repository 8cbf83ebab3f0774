#include "emulator/input/bindings.h"

#include "support/bytes.h"
#include "support/literals.h"

#include <QKeyEvent>

namespace brick::emulator {
namespace {

/// `rows` give a control, then the inputs for it with spaces between.
Bindings bindingsFrom(std::initializer_list<std::pair<Control, const char*>> rows) {
    Bindings bindings;
    for (const auto& [control, inputs] : rows)
        for (const QString& input : QString::fromLatin1(inputs).split(u' '))
            bindings[input] = control;
    return bindings;
}

/// X11 and Wayland number keys alike.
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
    return bindingsFrom({{controlOf(Key::One), "1 Num7"},
                         {controlOf(Key::Two), "2 Num8 Up W"},
                         {controlOf(Key::Three), "3 Num9"},
                         {controlOf(Key::Four), "4 Num4 Left A"},
                         {controlOf(Key::Five), "5 Num5"},
                         {controlOf(Key::Six), "6 Num6 Right D"},
                         {controlOf(Key::Seven), "7 Num1"},
                         {controlOf(Key::Eight), "8 Num2 Down S"},
                         {controlOf(Key::Nine), "9 Num3"},
                         {controlOf(Key::Zero), "0 Num0"},
                         {controlOf(Key::Star), "* Num* Q"},
                         {controlOf(Key::Hash), "# Num/ E"},
                         {controlOf(Key::Navi), "Enter NumEnter"},
                         {controlOf(Key::C), "Esc Backspace"},
                         {controlOf(Key::Up), "PgUp"},
                         {controlOf(Key::Down), "PgDown"},
                         {Control::Pause, "Space"}});
}

Bindings defaultGamepadBindings() {
    return bindingsFrom({{controlOf(Key::Two), "dpup lefty-"},
                         {controlOf(Key::Four), "dpleft leftx-"},
                         {controlOf(Key::Six), "dpright leftx+"},
                         {controlOf(Key::Eight), "dpdown lefty+"},
                         {controlOf(Key::Star), "leftshoulder"},
                         {controlOf(Key::Hash), "rightshoulder"},
                         {controlOf(Key::Navi), "a"},
                         {controlOf(Key::C), "b back"},
                         {Control::Pause, "start"}});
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
    // These two are wherever the layout has them. Keys from Escape on print nothing, and never move.
    const bool isTakenAsTyped =
        key == Qt::Key_Asterisk || key == Qt::Key_NumberSign || (key >= Qt::Key_Escape && key <= Qt::Key_F35);
    const QString place = isTakenAsTyped ? QString() : nameByPlace(event.nativeScanCode());
    return place.isEmpty() ? QKeySequence(key).toString() : place;
}

} // namespace brick::emulator
