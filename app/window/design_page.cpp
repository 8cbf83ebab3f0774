#include "app/window/design_page.h"

#include "editor/maze/maze_editor.h"
#include "editor/playtest/maze_judges.h"
#include "editor/workspace/live_phone.h"
#include "editor/workspace/workspace.h"

#include <QJsonArray>
#include <QMenuBar>

namespace brick::app {
namespace {

/// Panels that other parts of the program add to the editors.
void extendEditor(editor::AssetEditor& editor, MainWindow& window) {
    if (auto* mazeEditor = qobject_cast<editor::MazeEditor*>(&editor))
        addJudges(*mazeEditor, window.document());
}

QWidget* buildDesignPage(MainWindow& window) {
    auto* workspace =
        new editor::Workspace(window.document(), window.preferences(),
                              [&window](editor::AssetEditor& editor) { extendEditor(editor, window); });
    QObject::connect(workspace, &editor::Workspace::foreignData, &window, &MainWindow::foreignData);

    const QString section = u"design_layout"_qs;
    workspace->restoreLayout(window.preferences().section(section).toVariant().toStringList());
    QObject::connect(workspace, &editor::Workspace::layoutMoved, &window, [&window, workspace, section] {
        window.preferences().setSection(section, QJsonArray::fromStringList(workspace->saveLayout()));
    });

    // Each page has only its own menus, and so only its own shortcuts.
    for (QMenu* menu : workspace->menus())
        window.menuBar()->insertMenu(window.viewMenu().menuAction(), menu);
    QObject::connect(&window, &MainWindow::pageChanged, workspace, [&window, workspace](int page) {
        const bool isDesign = page == MainWindow::kDesignPage;
        for (QMenu* menu : workspace->menus())
            menu->menuAction()->setVisible(isDesign);
        window.gameMenu().menuAction()->setVisible(!isDesign);
        if (isDesign)
            workspace->phone().takeAfter(window.emulator());
    });
    return workspace;
}

} // namespace

void addDesignPage(MainWindow& window) {
    window.addPage(MainWindow::tr("Design"), [&window] { return buildDesignPage(window); });
}

} // namespace brick::app
