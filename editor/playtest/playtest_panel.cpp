#include "editor/playtest/playtest_panel.h"

#include "editor/playtest/heat_map.h"
#include "editor/playtest/histogram.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedLayout>

namespace brick::editor {
namespace {

constexpr int kGamesBetweenReports = 20;

} // namespace

PlaytestPanel::PlaytestPanel(Document& document)
    : document_(document), personality_(new QComboBox), button_(new QPushButton), histogram_(new Histogram),
      progress_(new QProgressBar), summary_(new QLabel), footer_(new QStackedLayout) {
    personality_->setAccessibleName(tr("Personality"));
    personality_->setStatusTip(tr("The personality in which the demo snake plays."));
    personality_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    personality_->setMinimumContentsLength(8);
    button_->setObjectName(u"playtest"_s);
    progress_->setAccessibleName(tr("Progress of the playtest"));
    summary_->setObjectName(u"difficulty"_s);
    summary_->setWordWrap(true);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    summary_->setMinimumHeight(3 * fontMetrics().lineSpacing());

    auto* controls = new QHBoxLayout;
    controls->addWidget(personality_, 1);
    controls->addWidget(button_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(controls);
    layout->addWidget(histogram_, 1);
    layout->addLayout(footer_);
    footer_->addWidget(summary_);
    footer_->addWidget(progress_);

    connect(button_, &QPushButton::clicked, this, [this] { stage_ == Stage::Idle ? start() : clear(); });
    connect(personality_, &QComboBox::activated, this, [this](int index) {
        document_.choose({AssetKind::Personality, index});
    });
    connect(&document, &Document::changed, this, &PlaytestPanel::follow);
    connect(&document, &Document::selectionChanged, this, &PlaytestPanel::follow);
    follow();
    clear();
}

Trial PlaytestPanel::chosenTrial() const {
    return {document_.chosenMaze(), document_.chosenRules(),
            document_.compiled().view().personality(document_.chosenIndex(AssetKind::Personality))};
}

void PlaytestPanel::follow() {
    const PackView& pack = document_.compiled().view();
    QStringList names;
    for (int index = 0; index < pack.count(AssetKind::Personality); ++index)
        names += toQString(pack.nameOf(AssetKind::Personality, index));
    if (std::exchange(personalityNames_, names) != names) {
        personality_->clear();
        personality_->addItems(names);
        personality_->view()->setMinimumWidth(personality_->view()->sizeHintForColumn(0));
    }
    personality_->setCurrentIndex(document_.chosenIndex(AssetKind::Personality));
    if (stage_ != Stage::Idle && chosenTrial() != trial_)
        clear();
}

void PlaytestPanel::start() {
    trial_ = chosenTrial();
    if (yardstick_ && !yardstick_->suits(trial_))
        yardstick_.reset();
    progress_->setRange(0, Playtest::kGames + (yardstick_ ? 0 : Yardstick::games()));
    progress_->setValue(0);
    enter(Stage::Running, {});
    job_.start([this, trial = trial_, yardstick = yardstick_](const BackgroundJob::Handle& job) {
        run(trial, yardstick, job);
    });
}

// Off the GUI thread: only what it posts may touch the panel.
void PlaytestPanel::run(const Trial& trial, std::optional<Yardstick> yardstick,
                        const BackgroundJob::Handle& job) {
    int played = 0;
    Playtest playtest;
    const auto carryOn = [&] {
        if (++played % kGamesBetweenReports == 0)
            job.post([this, played, playtest] {
                progress_->setValue(played);
                present(playtest);
            });
        return !job.isCancelled();
    };
    do
        playtest.playOne(trial);
    while (carryOn() && !playtest.isComplete());
    if (!yardstick && !job.isCancelled())
        yardstick = Yardstick::measure(trial, carryOn);
    if (yardstick)
        job.post([this, playtest, yardstick] {
            yardstick_ = yardstick;
            present(playtest);
            enter(Stage::Done, rating(*yardstick));
        });
}

void PlaytestPanel::clear() {
    job_.cancel();
    present({});
    enter(Stage::Idle,
          tr("The demo snake plays %1 games, and the maze shows where it dies.").arg(Playtest::kGames));
}

void PlaytestPanel::enter(Stage stage, const QString& summary) {
    stage_ = stage;
    button_->setText(std::array{tr("Playtest"), tr("Cancel"), tr("Clear")}[int(stage)]);
    summary_->setText(summary);
    footer_->setCurrentIndex(stage == Stage::Running ? 1 : 0);
}

void PlaytestPanel::present(const Playtest& playtest) {
    if (playtest.games() == playtest_.games())
        return;
    playtest_ = playtest;
    histogram_->setScores(playtest.scores);
    emit overlayChanged();
}

QString PlaytestPanel::rating(const Yardstick& yardstick) const {
    const std::array grades{tr("Very easy"), tr("Easy"), tr("Middling"), tr("Hard"), tr("Very hard")};
    const int rank = yardstick.rankOf(playtest_);
    const int mazes = int(yardstick.hazards.size());
    // The easiest built-in maze has the lowest grade, and the hardest the highest.
    const int top = int(grades.size()) - 1;
    const int grade = std::min(qRound(double(rank * top) / (mazes - 1)), top);
    return tr("<b>%1</b>: harder than %2 of the %3 built-in mazes.").arg(grades[grade]).arg(rank).arg(mazes);
}

void PlaytestPanel::paintOverlay(QPainter& painter) const {
    paintHeatMap(painter, playtest_.deaths);
}

} // namespace brick::editor
