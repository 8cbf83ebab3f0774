#include "app/window/help/shortcut_list.h"

#include "editor/widgets/asset_words.h"
#include "editor/workspace/asset_commands.h"
#include "editor/workspace/workspace.h"
#include "emulator/input_titles.h"

#include <QCoreApplication>
#include <QMenuBar>

namespace brick::app {
namespace {

struct ShortcutText {
    Q_DECLARE_TR_FUNCTIONS(Shortcuts)
};

/// A key that is no QShortcut, such as one that is held, is written after a tab in its action's text.
Shortcut shortcutOf(const QAction& action) {
    Shortcut shortcut{action.iconText().section(u'\t', 0, 0).remove(u'…')};
    for (const QKeySequence& keys : action.shortcuts())
        shortcut.keys += keys.toString(QKeySequence::NativeText);
    if (action.text().contains(u'\t'))
        shortcut.keys = {action.text().section(u'\t', 1)};
    shortcut.keys.removeAll(QString());
    return shortcut;
}

QList<Shortcut> shortcutsOf(const QList<QAction*>& actions) {
    QList<Shortcut> shortcuts;
    for (const QAction* action : actions) {
        if (action->menu() != nullptr)
            shortcuts += shortcutsOf(action->menu()->actions());
        else if (const Shortcut shortcut = shortcutOf(*action); !shortcut.keys.isEmpty())
            shortcuts += shortcut;
    }
    return shortcuts;
}

/// Those of a widget and all its parts. Submenus are passed over, since their actions are found anyway.
QList<QAction*> actionsWithin(const QWidget& widget) {
    QList<QAction*> actions = widget.findChildren<QAction*>();
    actions.removeIf([](const QAction* action) { return action->menu() != nullptr; });
    return actions;
}

/// The real page builds an editor only when it is needed, so these come from an unseen one that needs them
/// all.
QList<ShortcutGroup> designShortcuts(const emulator::Preferences& preferences) {
    editor::Document document;
    const editor::Workspace workspace(document, preferences);
    QList<QAction*> ofEditors;
    QList<ShortcutGroup> groups;
    for (int index = 0; index < kAssetKindCount; ++index) {
        const auto kind = AssetKind(index);
        if (countOf(document.pack(), kind) == 0)
            editor::addAsset(document, kind);
        document.setCurrent({kind, 0});
        const QList<QAction*> actions = actionsWithin(workspace.editor());
        ofEditors += actions;
        groups += {editor::wordsFor(kind).plural, shortcutsOf(actions)};
    }
    // Undo and Redo name the step that they would take.
    document.history().clear();
    QList<QAction*> ofPage = actionsWithin(workspace);
    ofPage.removeIf([&ofEditors](const QAction* action) { return ofEditors.contains(action); });
    groups.prepend({ShortcutText::tr("Design"), shortcutsOf(ofPage)});
    return groups;
}

ShortcutGroup phoneShortcuts(const emulator::Options& options) {
    using namespace emulator;
    ShortcutGroup group{ShortcutText::tr("Phone")};
    for (const Control control : kControlOrder) {
        QStringList keys = inputsOf(control, options.keyboard);
        QStringList buttons = inputsOf(control, options.gamepad);
        std::ranges::transform(keys, keys.begin(), keyTitle);
        std::ranges::transform(buttons, buttons.begin(), buttonTitle);
        group.shortcuts += {titleOf(control), keys, buttons};
    }
    return group;
}

} // namespace

QList<ShortcutGroup> listShortcuts(const QMenuBar& menus, const emulator::Preferences& preferences) {
    QList<ShortcutGroup> groups{phoneShortcuts(preferences.options())};
    // The Design page's menus belong to it, and hold only the keys of the editor that is in front.
    for (const QAction* title : menus.actions())
        if (title->menu() != nullptr && title->menu()->parent() == &menus)
            groups += {title->iconText(), shortcutsOf(title->menu()->actions())};
    groups += designShortcuts(preferences);
    groups.removeIf([](const ShortcutGroup& group) { return group.shortcuts.isEmpty(); });
    return groups;
}

} // namespace brick::app
