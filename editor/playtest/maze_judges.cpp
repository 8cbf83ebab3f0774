#include "editor/playtest/maze_judges.h"

#include "editor/maze/maze_editor.h"
#include "editor/playtest/playtest_panel.h"
#include "editor/verdict/solution_panel.h"
#include "editor/verdict/verdict_panel.h"

#include <QStackedWidget>

namespace brick::editor {

void addJudges(MazeEditor& editor, Document& document) {
    auto* verdictPanel = new VerdictPanel(document);
    auto* playtestPanel = new PlaytestPanel(document);
    auto* solutionPanel = new SolutionPanel(document);
    // A maze of walls is asked whether it can be filled, and one with tiles whether its goal can be met.
    auto* verdicts = new QStackedWidget;
    verdicts->addWidget(verdictPanel);
    verdicts->addWidget(solutionPanel);
    const auto showVerdict = [verdicts, &document] {
        verdicts->setCurrentIndex(document.chosenMaze().hasTiles() ? 1 : 0);
    };
    QObject::connect(&document, &Document::changed, verdicts, showVerdict);
    QObject::connect(&document, &Document::selectionChanged, verdicts, showVerdict);
    showVerdict();
    editor.addPanel(VerdictPanel::tr("Verdict"), verdicts);
    editor.addPanel(PlaytestPanel::tr("Playtest"), playtestPanel);

    GridView& grid = editor.grid();
    // Neither can be read through the other.
    grid.addOverlay([verdictPanel, solutionPanel, playtestPanel](QPainter& painter) {
        if (playtestPanel->hasOverlay())
            playtestPanel->paintOverlay(painter);
        else if (solutionPanel->isVisible())
            solutionPanel->paintOverlay(painter);
        else
            verdictPanel->paintOverlay(painter);
    });
    QObject::connect(verdictPanel, &VerdictPanel::overlayChanged, &grid, qOverload<>(&QWidget::update));
    QObject::connect(solutionPanel, &SolutionPanel::overlayChanged, &grid, qOverload<>(&QWidget::update));
    QObject::connect(solutionPanel, &SolutionPanel::watchRequested, &editor, &AssetEditor::watchRequested);
    QObject::connect(playtestPanel, &PlaytestPanel::overlayChanged, &grid, qOverload<>(&QWidget::update));

    editor.setGeneratorFilter(VerdictPanel::tr("Beatable only"), [](const Maze& maze, const Rules& rules) {
        // The next seed is cheaper than a hard proof.
        return solver::judge(maze, rules, solver::Budget(std::chrono::milliseconds(100))).isBeatable();
    });
}

} // namespace brick::editor
