#include "editor/playtest/maze_judges.h"

#include "editor/maze/maze_editor.h"
#include "editor/playtest/playtest_panel.h"
#include "editor/verdict/verdict_panel.h"

namespace brick::editor {

void addJudges(MazeEditor& editor, Document& document) {
    auto* verdictPanel = new VerdictPanel(document);
    auto* playtestPanel = new PlaytestPanel(document);
    editor.addPanel(VerdictPanel::tr("Verdict"), verdictPanel);
    editor.addPanel(PlaytestPanel::tr("Playtest"), playtestPanel);

    GridView& grid = editor.grid();
    // Neither can be read through the other.
    grid.addOverlay([verdictPanel, playtestPanel](QPainter& painter) {
        if (playtestPanel->hasOverlay())
            playtestPanel->paintOverlay(painter);
        else
            verdictPanel->paintOverlay(painter);
    });
    QObject::connect(verdictPanel, &VerdictPanel::overlayChanged, &grid, qOverload<>(&QWidget::update));
    QObject::connect(playtestPanel, &PlaytestPanel::overlayChanged, &grid, qOverload<>(&QWidget::update));

    editor.setGeneratorFilter(VerdictPanel::tr("Beatable only"), [](const Maze& maze, const Rules& rules) {
        // The next seed is cheaper than a hard proof.
        return solver::judge(maze, rules, solver::Budget(std::chrono::milliseconds(100))).isBeatable();
    });
}

} // namespace brick::editor
