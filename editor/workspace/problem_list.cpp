#include "editor/workspace/problem_list.h"

#include "editor/widgets/icons.h"
#include "pack/checks/pack_checks.h"

namespace brick::editor {

ProblemList::ProblemList(Document& document, const LiveGame& game) : document_(document), game_(game) {
    setAccessibleName(tr("Problems"));
    setStatusTip(tr("Choose a problem to go to it."));
    setFrameShape(NoFrame);
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(Adjust);
    setLayoutMode(Batched);
    setBatchSize(30);
    setSpacing(2);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto choose = [this](QListWidgetItem* item) { emit chosen(findings_.value(row(item))); };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);

    delay_.setSingleShot(true);
    delay_.setInterval(120);
    connect(&delay_, &QTimer::timeout, this, &ProblemList::check);
    for (const auto signal : {&Document::changed, &Document::selectionChanged, &Document::fileChanged})
        connect(&document, signal, this, [this] {
            job_.cancel();
            delay_.start();
        });
    connect(&game, &LiveGame::restarted, &delay_, qOverload<>(&QTimer::start));
    connect(&game, &LiveGame::statusChanged, this, [this] {
        if (game_.error())
            delay_.start();
    });
    // Not at once, since that would delay the page's first picture.
    delay_.start();
}

void ProblemList::check() {
    job_.start([pack = document_.pack(), compiled = document_.compiled(),
                rules = document_.chosenRules()](QPromise<QList<Finding>>& promise) {
        promise.addResult(checkPack(pack, compiled.view(), rules));
    });
}

void ProblemList::present(const QList<Finding>& findings) {
    findings_.clear();
    QStringList lines;
    for (const Problem& damage : document_.damage()) {
        findings_.append({Severity::Error});
        lines += tr("Not read: %1").arg(damage.inFile({}).toString());
    }
    if (const auto& error = game_.error()) {
        const int script = brick::indexOf(document_.pack(), AssetKind::Script, error->script).value_or(0);
        findings_.append(
            {.severity = Severity::Error, .asset = {AssetKind::Script, script}, .line = error->line});
        lines += error->toString();
    }
    for (const Finding& finding : findings) {
        findings_ += finding;
        lines += Problem{finding.text, nameOf(document_.pack(), finding.asset)}.toString();
    }
    if (std::exchange(lines_, lines) == lines)
        return;
    while (count() > lines.size())
        delete item(count() - 1);
    const QIcon error = icon("error", kErrorColour);
    const QIcon warning = icon("warning", kWarningColour);
    for (int line = 0; line < lines.size(); ++line) {
        QListWidgetItem* entry = line < count() ? item(line) : new QListWidgetItem(this);
        if (entry->text() == lines[line])
            continue;
        entry->setText(lines[line]);
        entry->setIcon(findings_[line].severity == Severity::Error ? error : warning);
    }
    updateGeometry();
    emit counted(count(), std::ranges::count(findings_, Severity::Error, &Finding::severity) > 0);
}

QSize ProblemList::sizeHint() const {
    // A problem takes two or three lines.
    const int lines = std::min(3 * count(), window()->height() / 4 / fontMetrics().lineSpacing());
    return {0, std::max(lines, 3) * fontMetrics().lineSpacing() + 2 * spacing()};
}

} // namespace brick::editor
