#include "editor/playtest/playtest_panel.h"

#include "editor/maze/chosen_game.h"
#include "editor/playtest/heat_map.h"
#include "editor/playtest/histogram.h"
#include "editor/verdict/wording.h"
#include "editor/widgets/asset_combo.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace brick::editor {
namespace {

constexpr int kGamesBetweenReports = 20;

} // namespace

PlaytestPanel::PlaytestPanel(Document& document)
    : document_(document), button_(new QPushButton), histogram_(new Histogram), progress_(new QProgressBar),
      summary_(new QLabel) {
    auto* personality = new AssetCombo(document, AssetKind::Personality);
    personality->setStatusTip(tr("The personality in which the demo snake plays."));
    button_->setObjectName(u"playtest"_s);
    progress_->setAccessibleName(tr("Progress of the playtest"));
    summary_->setObjectName(u"difficulty"_s);
    summary_->setWordWrap(true);

    auto* controls = new QHBoxLayout;
    controls->addWidget(personality, 1);
    controls->addWidget(button_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(controls);
    histogram_->setFixedHeight(5 * fontMetrics().height());
    layout->addWidget(histogram_);
    layout->addWidget(summary_);
    layout->addWidget(progress_);

    connect(button_, &QPushButton::clicked, this, [this] { stage_ == Stage::Idle ? start() : clear(); });
    connect(&document, &Document::changed, this, &PlaytestPanel::clearIfOutdated);
    connect(&document, &Document::selectionChanged, this, &PlaytestPanel::clearIfOutdated);
    clear();
}

PlaytestSetup PlaytestPanel::chosenSetup() const {
    const snake::Setup game = editor::chosenSetup(document_);
    return {game.maze, game.rules,
            document_.compiled().view().personality(document_.chosenIndex(AssetKind::Personality)), game.goal,
            game.level};
}

void PlaytestPanel::clearIfOutdated() {
    if (stage_ != Stage::Idle && chosenSetup() != setup_)
        clear();
}

void PlaytestPanel::start() {
    setup_ = chosenSetup();
    if (scale_ && !scale_->isFor(setup_))
        scale_.reset();
    progress_->setRange(0, Playtest::kGames + (scale_ ? 0 : DifficultyScale::games()));
    progress_->setValue(0);
    setStage(Stage::Running, {});
    job_.start(
        [setup = setup_, scale = scale_](QPromise<Progress>& promise) { play(promise, setup, scale); });
}

void PlaytestPanel::play(QPromise<Progress>& promise, const PlaytestSetup& setup,
                         std::optional<DifficultyScale> scale) {
    Progress progress;
    const auto afterGame = [&] {
        if (++progress.gamesPlayed % kGamesBetweenReports == 0)
            promise.addResult(progress);
        return !promise.isCanceled();
    };
    while (!progress.playtest.isComplete()) {
        progress.playtest.playOne(setup);
        if (!afterGame())
            return;
    }
    progress.scale = scale ? std::move(scale) : DifficultyScale::measure(setup, afterGame);
    promise.addResult(progress);
}

void PlaytestPanel::showProgress(const Progress& progress) {
    progress_->setValue(progress.gamesPlayed);
    present(progress.playtest);
    if (progress.scale) {
        scale_ = progress.scale;
        setStage(Stage::Done, rating(*scale_));
    }
}

void PlaytestPanel::clear() {
    job_.cancel();
    present({});
    setStage(Stage::Idle,
             tr("The demo snake plays %1 games, and the maze shows where it dies.").arg(Playtest::kGames));
}

void PlaytestPanel::setStage(Stage stage, const QString& summary) {
    stage_ = stage;
    button_->setText(std::array{tr("Playtest"), tr("Cancel"), tr("Clear")}[int(stage)]);
    summary_->setText(summary);
    summary_->setVisible(stage != Stage::Running);
    progress_->setVisible(stage == Stage::Running);
    histogram_->setVisible(stage != Stage::Idle);
}

void PlaytestPanel::present(const Playtest& playtest) {
    if (playtest.games() == playtest_.games())
        return;
    playtest_ = playtest;
    histogram_->setScores(playtest.scores);
    emit overlayChanged();
}

QString PlaytestPanel::rating(const DifficultyScale& scale) const {
    if (!snake::Setup{.maze = setup_.maze, .goal = setup_.goal}.isOpenEnded())
        return verdictOf(playtest_);
    const int rank = scale.rankOf(playtest_);
    const int mazes = int(scale.lossRates.size());
    // The easiest built-in maze has the lowest grade, and the hardest the highest.
    const int grade = qRound(double(rank * kHardestGrade) / (mazes - 1));
    return tr("<b>%1</b>: harder than %2 of the %3 built-in mazes.")
        .arg(gradeName(grade))
        .arg(rank)
        .arg(mazes);
}

void PlaytestPanel::paintOverlay(QPainter& painter) const {
    paintHeatMap(painter, playtest_.deaths);
}

} // namespace brick::editor
