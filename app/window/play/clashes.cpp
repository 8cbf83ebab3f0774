#include "app/window/play/clashes.h"

#include "app/window/play/hot_key_actions.h"
#include "emulator/input_titles.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QMenu>
#include <QMenuBar>

namespace brick::app {
namespace {

using namespace emulator;

struct Clashes {
    Q_DECLARE_TR_FUNCTIONS(Clashes)
};

void collectShortcuts(const QList<QAction*>& actions, const QString& path, QList<FixedShortcut>& found) {
    for (const QAction* action : actions) {
        if (!action->isVisible() || HotKeyActions::isAttached(*action))
            continue;
        const QString title = path + action->iconText().remove(u'…');
        for (const QKeySequence& keys : action->shortcuts())
            found.append({keys, title});
        if (path.isEmpty())
            found.append({QKeySequence::mnemonic(action->text()), title});
        if (action->menu() != nullptr)
            collectShortcuts(action->menu()->actions(), title + u" > "_s, found);
    }
}

/// What `input` means, in the order in which it is offered: to the phone, to the menus, to the hot keys.
QStringList meaningsOf(const QString& input, const Bindings& phone, const QList<FixedShortcut>& fixed,
                       const HotKeyInputs& hotKeys) {
    QStringList meanings;
    // The phone takes its keys with or without Shift.
    if (const QString plain = input.startsWith(u"Shift+") ? input.section(u'+', 1) : input;
        phone.contains(plain))
        meanings += Clashes::tr("Phone key %1").arg(titleOf(phone[plain]));
    for (const FixedShortcut& shortcut : fixed)
        if (!shortcut.keys.isEmpty() && shortcut.keys == keySequenceOf(input))
            meanings += shortcut.title;
    for (int index = 0; index < kHotKeyCount; ++index)
        if (hotKeys[index].contains(input))
            meanings += titleOf(HotKey(index));
    return meanings;
}

void addClashes(QList<Clash>& clashes, bool areButtons, const Bindings& phone,
                const QList<FixedShortcut>& fixed, const HotKeyInputs& hotKeys) {
    QStringList inputs = phone.keys();
    for (const QStringList& more : hotKeys)
        inputs += more;
    inputs.removeDuplicates();
    for (const QString& input : std::as_const(inputs)) {
        const QStringList meanings = meaningsOf(input, phone, fixed, hotKeys);
        for (const QString& loser : meanings.mid(1))
            clashes.append(
                {input, areButtons,
                 Clashes::tr("%1 does not work for “%2”, because “%3” has it.")
                     .arg(areButtons ? buttonTitle(input) : keyTitle(input), loser, meanings.first())});
    }
}

} // namespace

QList<FixedShortcut> fixedShortcutsIn(const QMenuBar& bar) {
    QList<FixedShortcut> found;
    collectShortcuts(bar.actions(), {}, found);
    return found;
}

QList<Clash> clashesIn(const Options& options, const QList<FixedShortcut>& fixed) {
    QList<Clash> clashes;
    addClashes(clashes, false, options.keyboard, fixed, options.hotKeys);
    addClashes(clashes, true, options.gamepad, {}, options.hotButtons);
    return clashes;
}

} // namespace brick::app
