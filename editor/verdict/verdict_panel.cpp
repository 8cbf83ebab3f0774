#include "editor/verdict/verdict_panel.h"

#include "editor/verdict/verdict_overlay.h"
#include "editor/verdict/wording.h"
#include "editor/widgets/icons.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace brick::editor {
namespace {

constexpr std::chrono::milliseconds kLongestStale{100};

} // namespace

VerdictPanel::VerdictPanel(Document& document)
    : document_(document), headline_(new QLabel), reason_(new QLabel),
      showsOverlay_(new QCheckBox(tr("Show on the maze"))), fixButton_(new QPushButton) {
    QFont bold = font();
    bold.setBold(true);
    headline_->setFont(bold);
    headline_->setObjectName(u"verdict"_s);
    reason_->setObjectName(u"verdict-reason"_s);
    reason_->setWordWrap(true);
    reason_->setAlignment(Qt::AlignTop);
    reason_->setMinimumHeight(4 * fontMetrics().lineSpacing());
    showsOverlay_->setChecked(true);
    showsOverlay_->setStatusTip(tr("Draw the route, or mark the cells that stand in its way."));
    fixButton_->setObjectName(u"mend"_s);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(headline_);
    layout->addWidget(reason_, 1);
    layout->addWidget(showsOverlay_);
    layout->addWidget(fixButton_);
    // If the panel changed size with its words, the grid would move under the pencil.
    reason_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    headline_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    fixButton_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    staleness_.setSingleShot(true);
    staleness_.setInterval(kLongestStale);
    connect(&staleness_, &QTimer::timeout, this, [this] { present({}, {}); });
    connect(&document, &Document::changed, this, &VerdictPanel::follow);
    connect(&document, &Document::selectionChanged, this, &VerdictPanel::follow);
    connect(showsOverlay_, &QCheckBox::toggled, this, &VerdictPanel::overlayChanged);
    connect(fixButton_, &QPushButton::clicked, this, &VerdictPanel::applyFix);
    present({}, {});
}

void VerdictPanel::showEvent(QShowEvent* /*event*/) {
    follow();
}

void VerdictPanel::follow() {
    const std::pair subject{document_.chosenMaze(), document_.chosenRules()};
    if (!isVisible() || subject == subject_)
        return;
    subject_ = subject;
    if (!staleness_.isActive())
        staleness_.start();
    job_.start([this, subject](const BackgroundJob::Handle& job) {
        const auto& [maze, rules] = subject;
        const auto isCancelled = [&] { return job.isCancelled(); };
        const auto found = solver::judge(maze, rules, solver::Budget(solver::kVerdictTime, isCancelled));
        job.post([this, found] { present(found, {}); });
        if (const auto fix =
                findWallFix(maze, rules, found, solver::Budget(solver::kWallFixTime, isCancelled)))
            job.post([this, found, fix] { present(found, fix); });
    });
}

void VerdictPanel::present(const std::optional<solver::Verdict>& verdict,
                           std::optional<solver::WallFix> fix) {
    staleness_.stop();
    verdict_ = verdict;
    fix_ = fix;
    headline_->setText(verdict ? headlineOf(*verdict) : tr("Searching…"));
    reason_->setText(verdict ? reasonOf(*verdict) : QString());
    reason_->setToolTip(reason_->text());

    QPalette colours;
    if (verdict && verdict->loop == solver::Loop::Found)
        colours.setColor(QPalette::WindowText, verdict->isBeatable() ? kRouteColour : kWarningColour);
    else if (verdict && verdict->loop == solver::Loop::Impossible)
        colours.setColor(QPalette::WindowText, kErrorColour);
    headline_->setPalette(colours);

    fixButton_->setEnabled(fix.has_value());
    fixButton_->setText(!fix            ? tr("Mend")
                        : fix->addsWall ? tr("Mend: add a wall")
                                        : tr("Mend: remove a wall"));
    fixButton_->setToolTip(fix ? describe(*fix)
                               : tr("Offered when one wall more or less makes the maze beatable"));
    emit overlayChanged();
}

void VerdictPanel::applyFix() {
    if (fix_ && !staleness_.isActive())
        std::ignore = document_.edit(fix_->appliedTo(document_.chosenMaze()), tr("Mend maze"));
}

void VerdictPanel::paintOverlay(QPainter& painter) const {
    if (verdict_ && showsOverlay_->isChecked())
        paintVerdict(painter, *verdict_);
    if (fix_ && showsOverlay_->isChecked())
        paintWallFix(painter, *fix_);
}

} // namespace brick::editor
