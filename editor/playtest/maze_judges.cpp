#include "editor/playtest/maze_judges.h"

#include "editor/maze/maze_editor.h"
#include "editor/playtest/playtest_panel.h"
#include "editor/verdict/solution_panel.h"
#include "editor/verdict/verdict_panel.h"
#include "editor/widgets/fold.h"
#include "support/literals.h"

#include <QCheckBox>

namespace brick::editor {

void addJudges(MazeEditor& editor, Document& document) {
    GridView* grid = &editor.grid();
    const auto repaint = qOverload<>(&QWidget::update);
    auto* verdictPanel = new VerdictPanel(document);
    auto* solutionPanel = new SolutionPanel(document);
    editor.remember(verdictPanel->overlayBox());
    editor.remember(solutionPanel->overlayBox());
    QObject::connect(verdictPanel, &VerdictPanel::overlayChanged, grid, repaint);
    QObject::connect(solutionPanel, &SolutionPanel::overlayChanged, grid, repaint);
    QObject::connect(solutionPanel, &SolutionPanel::watchRequested, &editor, &AssetEditor::watchRequested);

    // A maze of walls is asked whether it can be filled, and one with tiles whether its goal can be met.
    QWidget* verdicts = makeColumn({verdictPanel, solutionPanel});
    const auto showVerdict = [=, &document] {
        verdictPanel->setHidden(document.chosenMaze().hasTiles());
        solutionPanel->setVisible(verdictPanel->isHidden());
    };
    QObject::connect(&document, &Document::changed, verdicts, showVerdict);
    QObject::connect(&document, &Document::selectionChanged, verdicts, showVerdict);
    showVerdict();

    const auto playtestPanel = std::make_shared<QPointer<PlaytestPanel>>();
    const auto makePlaytest = [=, &document] {
        *playtestPanel = new PlaytestPanel(document);
        QObject::connect(*playtestPanel, &PlaytestPanel::overlayChanged, grid, repaint);
        return playtestPanel->data();
    };
    for (Fold* panel :
         {new Fold(u"maze-playtest"_s, PlaytestPanel::tr("Playtest"), Fold::State::Folded, makePlaytest),
          new Fold(u"maze-verdict"_s, VerdictPanel::tr("Verdict"), Fold::State::Open, verdicts)}) {
        editor.addPanel(panel, 0);
        QObject::connect(&panel->toggle(), &QAbstractButton::toggled, grid, repaint);
    }

    // Neither can be read through the other. A folded panel paints nothing.
    grid->addOverlay([=](QPainter& painter) {
        if (const PlaytestPanel* playtest = *playtestPanel;
            playtest != nullptr && playtest->isVisible() && playtest->hasOverlay())
            playtest->paintOverlay(painter);
        else if (verdictPanel->isVisible())
            verdictPanel->paintOverlay(painter);
        else
            solutionPanel->paintOverlay(painter);
    });

    editor.setGeneratorFilter(VerdictPanel::tr("Beatable only"), [](const Maze& maze, const Rules& rules) {
        // The next seed is cheaper than a hard proof.
        return solver::judge(maze, rules, solver::Budget(std::chrono::milliseconds(100))).isBeatable();
    });
}

} // namespace brick::editor
