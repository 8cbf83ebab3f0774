#include "app/window/design_page.h"

#include "editor/maze/maze_editor.h"
#include "editor/playtest/maze_judges.h"
#include "editor/workspace/live_phone.h"
#include "editor/workspace/workspace.h"
#include "support/literals.h"

#include <QJsonArray>
#include <QMenuBar>

namespace brick::app {
namespace {

/// Panels that other parts of the program add to the editors.
void extendEditor(editor::AssetEditor& editor, MainWindow& window) {
    if (auto* mazeEditor = qobject_cast<editor::MazeEditor*>(&editor))
        addJudges(*mazeEditor, window.document());
}

/// Hands the maze, mode and palette that were changed or chosen in Design to the phone on the Play page.
class Handover : public QObject {
public:
    Handover(MainWindow& window, QObject* parent) : QObject(parent), window_(window) {
        connect(&window, &MainWindow::pageChanged, this, [this](int page) {
            if (std::exchange(isDesigning_, page == MainWindow::kDesignPage) && !isDesigning_)
                handOver();
            note();
        });
        // Opening another pack, which empties the history, chooses nothing.
        connect(&window.document(), &editor::Document::changed, this, [this] {
            if (window_.document().history().count() == 0)
                note();
        });
        note();
    }

private:
    void note() {
        maze_ = window_.document().chosen<Maze>();
        mode_ = window_.document().chosen<Rules>();
        palette_ = window_.document().chosen<Palette>();
    }

    void handOver() {
        const editor::Document& document = window_.document();
        const bool hasMaze = maze_ != document.chosen<Maze>();
        const bool hasMode = mode_ != document.chosen<Rules>();
        const bool hasPalette = palette_ != document.chosen<Palette>();
        if (!hasMaze && !hasMode && !hasPalette)
            return;
        const auto choiceOf = [&](AssetKind kind) {
            return snake::AssetChoice::of(document.compiled().view(), kind, document.chosenIndex(kind));
        };
        window_.emulator().changeSettings([&](snake::Settings& settings) {
            if (hasMaze)
                settings.maze = choiceOf(AssetKind::Maze);
            if (hasMode)
                settings.mode = choiceOf(AssetKind::Mode);
            if (hasPalette) {
                settings.palette = choiceOf(AssetKind::Palette);
                settings.hasAutomaticPalette = false;
            }
        });
    }

    MainWindow& window_;
    bool isDesigning_ = true;
    Asset<Maze> maze_;
    Asset<Rules> mode_;
    Asset<Palette> palette_;
};

QWidget* buildDesignPage(MainWindow& window) {
    auto* workspace =
        new editor::Workspace(window.document(), window.preferences(),
                              [&window](editor::AssetEditor& editor) { extendEditor(editor, window); });
    QObject::connect(workspace, &editor::Workspace::foreignData, &window, &MainWindow::foreignData);
    new Handover(window, workspace);

    const QString section = u"design_layout"_s;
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
