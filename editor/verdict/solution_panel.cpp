#include "editor/verdict/solution_panel.h"

#include "editor/maze/chosen_game.h"
#include "editor/verdict/verdict_overlay.h"
#include "editor/verdict/wording.h"
#include "editor/widgets/icons.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace brick::editor {

SolutionPanel::SolutionPanel(Document& document)
    : document_(document), headline_(new theme::ToneLabel(theme::Tone::Info)), reason_(new QLabel),
      showsOverlay_(new QCheckBox(tr("Show the path"))), watch_(new QPushButton(icon("play"), tr("Watch"))) {
    QFont bold = font();
    bold.setBold(true);
    headline_->setFont(bold);
    headline_->setObjectName(u"solution"_s);
    reason_->setObjectName(u"solution-reason"_s);
    reason_->setTextFormat(Qt::PlainText);
    reason_->setWordWrap(true);
    reason_->setAlignment(Qt::AlignTop);
    // The usual reasons fit, so that the panels below keep still during a stroke.
    reason_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    headline_->setWordWrap(true);
    showsOverlay_->setObjectName(u"shows-path"_s);
    showsOverlay_->setStatusTip(tr("Draw the winning path, or mark the cells at fault."));
    watch_->setObjectName(u"watch"_s);
    watch_->setStatusTip(tr("The live phone plays the solution."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(headline_);
    layout->addWidget(showsOverlay_);
    layout->addWidget(reason_);
    layout->addWidget(watch_);

    oldAnswerTimer_.setSingleShot(true);
    oldAnswerTimer_.setInterval(std::chrono::milliseconds(150));
    connect(&oldAnswerTimer_, &QTimer::timeout, this, [this] { present({}); });
    connect(&document, &Document::changed, this, &SolutionPanel::solveChosenGame);
    connect(&document, &Document::selectionChanged, this, &SolutionPanel::solveChosenGame);
    connect(showsOverlay_, &QCheckBox::toggled, this, &SolutionPanel::overlayChanged);
    connect(watch_, &QPushButton::clicked, this, [this] {
        if (solution_ && !oldAnswerTimer_.isActive())
            emit watchRequested(QString::fromStdString(solution_->keys));
    });
    present({});
}

void SolutionPanel::showEvent(QShowEvent* /*event*/) {
    solveChosenGame();
    emit overlayChanged();
}

void SolutionPanel::hideEvent(QHideEvent* /*event*/) {
    emit overlayChanged();
}

void SolutionPanel::solveChosenGame() {
    if (!isVisible())
        return;
    const snake::Setup setup = chosenSetup(document_);
    if (setup == asked_)
        return;
    asked_ = setup;
    if (!oldAnswerTimer_.isActive())
        oldAnswerTimer_.start();
    job_.start([setup](QPromise<solver::Solution>& promise) {
        const solver::Budget budget(solver::kSolveTime, [&] { return promise.isCanceled(); });
        solver::Solution solution = solver::solve(setup, budget);
        promise.addResult(solution);
        trySeeds(solution, setup, budget);
        if (solution.seeds > 0)
            promise.addResult(solution);
    });
}

void SolutionPanel::present(const std::optional<solver::Solution>& solution) {
    oldAnswerTimer_.stop();
    solution_ = solution;
    start_ = asked_ ? asked_->maze.start : Cell();
    headline_->setText(solution ? headlineOf(*solution) : tr("Solving…"));
    QString reason = solution ? reasonOf(*solution) : QString();
    if (const auto stage = chosenStage(document_);
        solution && stage && document_.current().kind == AssetKind::Maze)
        reason +=
            u' ' + tr("Played as the stage “%1”.").arg(nameOf(document_.pack(), {AssetKind::Stage, *stage}));
    reason_->setText(reason);
    headline_->setTone(solution ? toneOf(solution->outcome) : theme::Tone::Info);
    watch_->setEnabled(solution && solution->isSolved());
    emit overlayChanged();
}

void SolutionPanel::paintOverlay(QPainter& painter) const {
    if (solution_ && isVisible() && showsOverlay_->isChecked())
        paintSolution(painter, *solution_, start_);
}

} // namespace brick::editor
