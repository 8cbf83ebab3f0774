#include "editor/verdict/solution_panel.h"

#include "editor/maze/chosen_game.h"
#include "editor/verdict/verdict_overlay.h"
#include "editor/verdict/wording.h"
#include "editor/widgets/icons.h"
#include "support/literals.h"

#include <QCheckBox>
#include <QPushButton>

namespace brick::editor {

SolutionPanel::SolutionPanel(Document& document)
    : AnswerPanel(document, u"solution"_s, new QPushButton(icon("play"), tr("Watch"))), document_(document) {
    overlayBox().setObjectName(u"shows-path"_s);
    overlayBox().setText(tr("Show the path"));
    overlayBox().setStatusTip(tr("Draw the winning path, or mark the cells at fault."));
    button().setObjectName(u"watch"_s);
    button().setStatusTip(tr("The live phone plays the solution."));
    connect(&button(), &QPushButton::clicked, this, [this] {
        if (solution_ && !isAnswerOld())
            emit watchRequested(QString::fromStdString(solution_->keys));
    });
    present({});
}

bool SolutionPanel::search() {
    const snake::Setup setup = chosenSetup(document_);
    if (setup == asked_)
        return false;
    asked_ = setup;
    job_.start([setup](QPromise<solver::Solution>& promise) {
        const solver::Budget budget(solver::kSolveTime, [&] { return promise.isCanceled(); });
        solver::Solution solution = solver::solve(setup, budget);
        promise.addResult(solution);
        trySeeds(solution, setup, budget);
        if (solution.seeds > 0)
            promise.addResult(solution);
    });
    return true;
}

void SolutionPanel::present(const std::optional<solver::Solution>& solution) {
    solution_ = solution;
    start_ = asked_ ? asked_->maze.start : Cell();
    button().setEnabled(solution && solution->isSolved());
    if (!solution)
        return showAnswer(tr("Solving…"), theme::Tone::Info, {});
    QString reason = reasonOf(*solution);
    if (const auto stage = chosenStage(document_); stage && document_.current().kind == AssetKind::Maze)
        reason +=
            u' ' + tr("Played as the stage “%1”.").arg(nameOf(document_.pack(), {AssetKind::Stage, *stage}));
    showAnswer(headlineOf(*solution), toneOf(solution->outcome), reason);
}

void SolutionPanel::paintOverlay(QPainter& painter) const {
    if (solution_ && isVisible() && overlayBox().isChecked())
        paintSolution(painter, *solution_, start_);
}

} // namespace brick::editor
