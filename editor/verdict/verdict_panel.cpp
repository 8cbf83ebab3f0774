#include "editor/verdict/verdict_panel.h"

#include "editor/verdict/verdict_overlay.h"
#include "editor/verdict/wording.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace brick::editor {
namespace {

constexpr std::chrono::milliseconds kOldAnswerTime{100};

} // namespace

VerdictPanel::VerdictPanel(Document& document)
    : document_(document), headline_(new theme::ToneLabel(theme::Tone::Info)), reason_(new QLabel),
      showsOverlay_(new QCheckBox(tr("Show on the maze"))), fixButton_(new QPushButton) {
    QFont bold = font();
    bold.setBold(true);
    headline_->setFont(bold);
    headline_->setObjectName(u"verdict"_s);
    reason_->setObjectName(u"verdict-reason"_s);
    reason_->setWordWrap(true);
    reason_->setAlignment(Qt::AlignTop);
    // The usual reasons fit, so that the panels below keep still during a stroke.
    reason_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    showsOverlay_->setObjectName(u"shows-route"_s);
    showsOverlay_->setStatusTip(tr("Draw the route, or mark the cells that stand in its way."));
    fixButton_->setObjectName(u"mend"_s);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(headline_);
    layout->addWidget(showsOverlay_);
    layout->addWidget(reason_);
    layout->addWidget(fixButton_);
    headline_->setWordWrap(true);

    oldAnswerTimer_.setSingleShot(true);
    oldAnswerTimer_.setInterval(kOldAnswerTime);
    connect(&oldAnswerTimer_, &QTimer::timeout, this, [this] { present({}, {}); });
    connect(&document, &Document::changed, this, &VerdictPanel::judgeChosenMaze);
    connect(&document, &Document::selectionChanged, this, &VerdictPanel::judgeChosenMaze);
    connect(showsOverlay_, &QCheckBox::toggled, this, &VerdictPanel::overlayChanged);
    connect(fixButton_, &QPushButton::clicked, this, &VerdictPanel::applyFix);
    present({}, {});
}

void VerdictPanel::showEvent(QShowEvent* /*event*/) {
    judgeChosenMaze();
}

void VerdictPanel::judgeChosenMaze() {
    const std::pair chosen{document_.chosenMaze(), document_.chosenRules()};
    if (!isVisible() || chosen == judged_ || chosen.first.hasTiles())
        return;
    judged_ = chosen;
    if (!oldAnswerTimer_.isActive())
        oldAnswerTimer_.start();
    job_.start([maze = chosen.first, rules = chosen.second](QPromise<Answer>& promise) {
        const auto isCancelled = [&] { return promise.isCanceled(); };
        const auto verdict = solver::judge(maze, rules, solver::Budget(solver::kVerdictTime, isCancelled));
        promise.addResult(Answer{verdict});
        if (const auto fix =
                findWallFix(maze, rules, verdict, solver::Budget(solver::kWallFixTime, isCancelled)))
            promise.addResult(Answer{verdict, fix});
    });
}

void VerdictPanel::present(const std::optional<solver::Verdict>& verdict,
                           std::optional<solver::WallFix> fix) {
    oldAnswerTimer_.stop();
    verdict_ = verdict;
    fix_ = fix;
    headline_->setText(verdict ? headlineOf(*verdict) : tr("Searching…"));
    reason_->setText(verdict ? reasonOf(*verdict) : QString());

    using enum theme::Tone;
    headline_->setTone(!verdict                                    ? Info
                       : verdict->isBeatable()                     ? Success
                       : verdict->loop == solver::Loop::Impossible ? Error
                                                                   : Warning);

    fixButton_->setVisible(fix.has_value());
    if (fix) {
        fixButton_->setText(fix->addsWall ? tr("Mend: add a wall") : tr("Mend: remove a wall"));
        fixButton_->setToolTip(describe(*fix));
    }
    emit overlayChanged();
}

void VerdictPanel::applyFix() {
    if (fix_ && !oldAnswerTimer_.isActive())
        std::ignore = document_.edit(fix_->appliedTo(document_.chosenMaze()), tr("Mend maze"));
}

void VerdictPanel::paintOverlay(QPainter& painter) const {
    if (verdict_ && showsOverlay_->isChecked())
        paintVerdict(painter, *verdict_);
    if (fix_ && showsOverlay_->isChecked())
        paintWallFix(painter, *fix_);
}

} // namespace brick::editor
