#include "editor/workspace/pack_status_bar.h"

#include "editor/widgets/asset_words.h"
#include "editor/widgets/icons.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace brick::editor {

PackStatusBar::PackStatusBar(Document& document) {
    auto* state = new QLabel;
    auto* gauge = new QProgressBar;
    auto* size = new QLabel;
    state->setContentsMargins(0, 0, 12, 0);
    size->setContentsMargins(0, 0, 4, 0);
    gauge->setRange(0, limits::kImageBytes);
    gauge->setTextVisible(false);
    gauge->setFixedSize(70, 10);
    gauge->setAccessibleName(tr("Size of the pack"));
    for (QWidget* part : std::initializer_list<QWidget*>{gauge, size})
        part->setToolTip(tr("How much of the handheld's storage this pack takes"));
    setSizeGripEnabled(false);
    addPermanentWidget(state);
    addPermanentWidget(gauge);
    addPermanentWidget(size);

    const auto refresh = [=, &document] {
        gauge->setValue(int(document.compiled().image().size()));
        size->setText(sizeText(document.compiled()));
        state->setText(document.isBuiltin()        ? tr("Built-in pack: editing starts a copy")
                       : document.path().isEmpty() ? tr("Your copy, not saved yet")
                                                   : QString());
    };
    connect(&document, &Document::changed, this, refresh);
    connect(&document, &Document::fileChanged, this, refresh);
    refresh();
}

void PackStatusBar::showProblemCount(int count, bool hasErrors) {
    if (problems_ == nullptr) {
        problems_ = new QToolButton;
        problems_->setAutoRaise(true);
        problems_->setFocusPolicy(Qt::NoFocus);
        problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        problems_->setAccessibleName(tr("Show the problems"));
        problems_->setToolTip(problems_->accessibleName());
        // A taller bar would move the canvas under the pencil.
        problems_->setFixedHeight(fontMetrics().height());
        connect(problems_, &QToolButton::clicked, this, &PackStatusBar::problemsRequested);
        insertPermanentWidget(0, problems_);
    }
    problems_->setIcon(hasErrors ? icon("error", kErrorColour) : icon("warning", kWarningColour));
    problems_->setText(QString::number(count));
    problems_->setVisible(count > 0);
}

} // namespace brick::editor
