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
      showsOverlay_(new QCheckBox(tr("Show on the maze"))), mendButton_(new QPushButton) {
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
    mendButton_->setObjectName(u"mend"_s);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(headline_);
    layout->addWidget(reason_, 1);
    layout->addWidget(showsOverlay_);
    layout->addWidget(mendButton_);
    // If the panel changed size with its words, the grid would move under the pencil.
    reason_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    headline_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    mendButton_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    staleness_.setSingleShot(true);
    staleness_.setInterval(kLongestStale);
    connect(&staleness_, &QTimer::timeout, this, [this] { present({}, {}); });
    connect(&document, &Document::changed, this, &VerdictPanel::follow);
    connect(&document, &Document::selectionChanged, this, &VerdictPanel::follow);
    connect(showsOverlay_, &QCheckBox::toggled, this, &VerdictPanel::overlayChanged);
    connect(mendButton_, &QPushButton::clicked, this, &VerdictPanel::applyMend);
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
        const auto found = verdict::judge(maze, rules, verdict::Budget(verdict::kVerdictTime, isCancelled));
        job.post([this, found] { present(found, {}); });
        if (const auto mend = findMend(maze, rules, found, verdict::Budget(verdict::kMendTime, isCancelled)))
            job.post([this, found, mend] { present(found, mend); });
    });
}

void VerdictPanel::present(const std::optional<verdict::Verdict>& verdict,
                           std::optional<verdict::Mend> mend) {
    staleness_.stop();
    verdict_ = verdict;
    mend_ = mend;
    headline_->setText(verdict ? headlineOf(*verdict) : tr("Searching…"));
    reason_->setText(verdict ? reasonOf(*verdict) : QString());
    reason_->setToolTip(reason_->text());

    QPalette colours;
    if (verdict && verdict->loop == verdict::Loop::Found)
        colours.setColor(QPalette::WindowText, verdict->isBeatable() ? kRouteColour : kWarningColour);
    else if (verdict && verdict->loop == verdict::Loop::Impossible)
        colours.setColor(QPalette::WindowText, kErrorColour);
    headline_->setPalette(colours);

    mendButton_->setEnabled(mend.has_value());
    mendButton_->setText(!mend            ? tr("Mend")
                         : mend->addsWall ? tr("Mend: add a wall")
                                          : tr("Mend: remove a wall"));
    mendButton_->setToolTip(mend ? describe(*mend)
                                 : tr("Offered when one wall more or less makes the maze beatable"));
    emit overlayChanged();
}

void VerdictPanel::applyMend() {
    if (mend_ && !staleness_.isActive())
        std::ignore = document_.edit(mend_->appliedTo(document_.chosenMaze()), tr("Mend maze"));
}

void VerdictPanel::paintOverlay(QPainter& painter) const {
    if (verdict_ && showsOverlay_->isChecked())
        paintVerdict(painter, *verdict_);
    if (mend_ && showsOverlay_->isChecked())
        paintMend(painter, *mend_);
}

} // namespace brick::editor
