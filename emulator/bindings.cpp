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

QString nameByPlace(quint32 nativeScanCode) {
    const quint32 scanCode = nativeScanCode - kScanCodeOffset;
    constexpr std::pair<quint32, QStringView> kRows[] = {
        {2, u"1234567890-="}, {16, u"QWERTYUIOP[]"}, {30, u"ASDFGHJKL;'`"}, {43, u"\\ZXCVBNM,./"}};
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

bool isModifier(int key) {
    return (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr;
}

bool isShortcut(const QKeyEvent& event) {
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

QString nameByLabel(int key) {
    return key == Qt::Key_Return ? u"Enter"_s : QKeySequence(key).toString();
}

QString nameWithoutModifiers(const QKeyEvent& event) {
    const int key = event.key();
    if (event.modifiers().testFlag(Qt::KeypadModifier))
        return nameOnNumberPad(key);
    // * and # are wherever the layout has them. Keys that type nothing are the same in every layout.
    const bool isTakenAsTyped =
        key == Qt::Key_Asterisk || key == Qt::Key_NumberSign || (key >= Qt::Key_Escape && key <= Qt::Key_F35);
    const QString place = isTakenAsTyped ? QString() : nameByPlace(event.nativeScanCode());
    return place.isEmpty() ? nameByLabel(key) : place;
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
    return isModifier(event.key()) || isShortcut(event) ? QString() : nameWithoutModifiers(event);
}

QStringList hotKeyNamesOf(const QKeyEvent& event) {
    if (isModifier(event.key()))
        return {};
    constexpr std::pair<Qt::KeyboardModifier, QStringView> kPrefixes[] = {{Qt::MetaModifier, u"Meta+"},
                                                                          {Qt::ControlModifier, u"Ctrl+"},
                                                                          {Qt::AltModifier, u"Alt+"},
                                                                          {Qt::ShiftModifier, u"Shift+"}};
    QString prefix;
    for (const auto& [modifier, text] : kPrefixes)
        if (event.modifiers().testFlag(modifier))
            prefix += text;
    const QString place = nameWithoutModifiers(event);
    const QString label = nameByLabel(event.key());
    if (isShortcut(event))
        return {prefix + label, prefix + place};
    // Some layouts need Shift to type a full stop.
    return {prefix + place, prefix + label, label};
}

QKeySequence keySequenceOf(QString name) {
    if (!name.endsWith(u"NumEnter"))
        name.replace(u"Enter"_s, u"Return"_s);
    return QKeySequence::fromString(name.replace(u"Num"_s, u"Num+"_s));
}

} // namespace brick::emulator
