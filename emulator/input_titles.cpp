#include "emulator/input_titles.h"

#include "support/literals.h"

#include <QCoreApplication>

#include <algorithm>
#include <span>

namespace brick::emulator {
namespace {

struct InputTitle {
    const char* name;
    const char* title;
};

constexpr InputTitle kKeyTitles[] = {
    {"Up", QT_TRANSLATE_NOOP("Inputs", "Up")},
    {"Down", QT_TRANSLATE_NOOP("Inputs", "Down")},
    {"Left", QT_TRANSLATE_NOOP("Inputs", "Left")},
    {"Right", QT_TRANSLATE_NOOP("Inputs", "Right")},
    {"Enter", QT_TRANSLATE_NOOP("Inputs", "Enter")},
    {"Esc", QT_TRANSLATE_NOOP("Inputs", "Esc")},
    {"Space", QT_TRANSLATE_NOOP("Inputs", "Space")},
    {"Backspace", QT_TRANSLATE_NOOP("Inputs", "Backspace")},
    {"Tab", QT_TRANSLATE_NOOP("Inputs", "Tab")},
    {"PgUp", QT_TRANSLATE_NOOP("Inputs", "Page Up")},
    {"PgDown", QT_TRANSLATE_NOOP("Inputs", "Page Down")},
    {"Home", QT_TRANSLATE_NOOP("Inputs", "Home")},
    {"End", QT_TRANSLATE_NOOP("Inputs", "End")},
    {"Ins", QT_TRANSLATE_NOOP("Inputs", "Insert")},
    {"Del", QT_TRANSLATE_NOOP("Inputs", "Delete")},
    {"Ctrl", QT_TRANSLATE_NOOP("Inputs", "Ctrl")},
    {"Shift", QT_TRANSLATE_NOOP("Inputs", "Shift")},
    {"Alt", QT_TRANSLATE_NOOP("Inputs", "Alt")},
};

constexpr InputTitle kButtonTitles[] = {
    {"dpup", QT_TRANSLATE_NOOP("Inputs", "D-pad up")},
    {"dpdown", QT_TRANSLATE_NOOP("Inputs", "D-pad down")},
    {"dpleft", QT_TRANSLATE_NOOP("Inputs", "D-pad left")},
    {"dpright", QT_TRANSLATE_NOOP("Inputs", "D-pad right")},
    {"lefty-", QT_TRANSLATE_NOOP("Inputs", "Stick up")},
    {"lefty+", QT_TRANSLATE_NOOP("Inputs", "Stick down")},
    {"leftx-", QT_TRANSLATE_NOOP("Inputs", "Stick left")},
    {"leftx+", QT_TRANSLATE_NOOP("Inputs", "Stick right")},
    {"righty-", QT_TRANSLATE_NOOP("Inputs", "Right stick up")},
    {"righty+", QT_TRANSLATE_NOOP("Inputs", "Right stick down")},
    {"rightx-", QT_TRANSLATE_NOOP("Inputs", "Right stick left")},
    {"rightx+", QT_TRANSLATE_NOOP("Inputs", "Right stick right")},
    {"leftshoulder", "L1"},
    {"rightshoulder", "R1"},
    {"lefttrigger+", "L2"},
    {"righttrigger+", "R2"},
    {"leftstick", "L3"},
    {"rightstick", "R3"},
};

/// By their names in the settings file.
constexpr InputTitle kControlTitles[] = {
    {"2", QT_TRANSLATE_NOOP("Inputs", "2 (up)")},
    {"8", QT_TRANSLATE_NOOP("Inputs", "8 (down)")},
    {"4", QT_TRANSLATE_NOOP("Inputs", "4 (left)")},
    {"6", QT_TRANSLATE_NOOP("Inputs", "6 (right)")},
    {"navi", QT_TRANSLATE_NOOP("Inputs", "Navi (select)")},
    {"c", QT_TRANSLATE_NOOP("Inputs", "C (back)")},
    {"pause", QT_TRANSLATE_NOOP("Inputs", "Pause")},
    {"up", QT_TRANSLATE_NOOP("Inputs", "Scroll up")},
    {"down", QT_TRANSLATE_NOOP("Inputs", "Scroll down")},
    {"*", QT_TRANSLATE_NOOP("Inputs", "* (turn left)")},
    {"#", QT_TRANSLATE_NOOP("Inputs", "# (turn right)")},
};

QString titleIn(std::span<const InputTitle> titles, const QString& name) {
    for (const InputTitle& row : titles)
        if (name == QLatin1String(row.name))
            return QCoreApplication::translate("Inputs", row.title);
    return name.left(1).toUpper() + name.mid(1);
}

int obscurityOf(const QString& input) {
    static const QStringList kBestKnown{u"Up"_s, u"Down"_s, u"Left"_s, u"Right"_s, u"Esc"_s};
    if (kBestKnown.contains(input) || input.startsWith(u"dp"))
        return 0;
    if (input.startsWith(u"Num"))
        return 3;
    return input.size() == 1 && input.front().isDigit() ? 2 : 1;
}

} // namespace

QStringList inputsOf(Control control, const Bindings& bindings) {
    QStringList inputs = bindings.keys(control);
    std::ranges::sort(inputs, {}, [](const QString& input) { return std::pair(obscurityOf(input), input); });
    return inputs;
}

QString keyTitle(const QString& key) {
    // A plus at the end is the key itself.
    if (const qsizetype plus = key.indexOf(u'+'); plus > 0 && plus < key.size() - 1)
        return titleIn(kKeyTitles, key.left(plus)) + u'+' + keyTitle(key.mid(plus + 1));
    if (key.startsWith(u"Num"))
        return QCoreApplication::translate("Inputs", "Num %1", "a key of the number pad")
            .arg(titleIn(kKeyTitles, key.mid(3)));
    return titleIn(kKeyTitles, key);
}

QString buttonTitle(const QString& button) {
    return titleIn(kButtonTitles, button);
}

QString titleOf(Control control) {
    return titleIn(kControlTitles, nameOf(control));
}

} // namespace brick::emulator
