#include "editor/workspace/side_pane.h"

#include "editor/code/game_panel.h"
#include "editor/maze/chosen_game.h"
#include "editor/widgets/asset_combo.h"
#include "editor/widgets/asset_words.h"
#include "editor/widgets/fold.h"
#include "editor/widgets/fold_page.h"
#include "editor/widgets/icons.h"
#include "editor/workspace/live_phone.h"
#include "editor/workspace/problem_list.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QFormLayout>
#include <QPushButton>

namespace brick::editor {
namespace {

constexpr std::array kChosenKinds{AssetKind::Maze, AssetKind::Mode, AssetKind::Palette};

} // namespace

SidePane::SidePane(Document& document, LivePhone& phone)
    : QSplitter(Qt::Vertical), document_(document), phone_(phone), trialButton_(new QPushButton),
      page_(new FoldPage), choicePanel_(new Fold(u"phone-choices"_s, tr("Phone's game"), Fold::State::Folded,
                                                 [this] { return makeChoices(); })),
      problems_(new ProblemList(document, phone.game())),
      problemPanel_(new Fold(u"problems"_s, {}, Fold::State::Open, problems_)) {
    trialButton_->setObjectName(u"trial"_s);
    problemPanel_->hide();
    connect(problems_, &ProblemList::counted, this, [this](int count) {
        problemPanel_->toggle().setText(tr("Problems (%1)").arg(count));
        problemPanel_->setVisible(count > 0);
    });

    auto* upper = new QWidget(this);
    underPhone_ = new QVBoxLayout(upper);
    underPhone_->setContentsMargins(0, 4, 4, 0);
    underPhone_->setSpacing(4);
    underPhone_->addWidget(&phone, 1);
    underPhone_->addWidget(trialButton_);

    // The problems come and go at the very end, so that nothing moves under the mouse.
    auto* lower = new QWidget(this);
    auto* column = new QVBoxLayout(lower);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(2);
    page_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    page_->setMinimumSize(14 * fontMetrics().height(), 3 * fontMetrics().height());
    page_->add(choicePanel_);
    column->addWidget(page_, 1);
    column->addWidget(problemPanel_);
    setStretchFactor(1, 1);

    connect(&document, &Document::changed, this, &SidePane::followDocument);
    connect(&document, &Document::selectionChanged, this, &SidePane::followDocument);
    followDocument();
    setTrial(false);
}

QWidget* SidePane::makeChoices() {
    auto* choices = new QWidget;
    auto* form = new QFormLayout(choices);
    form->setContentsMargins({});
    for (const AssetKind kind : kChosenKinds) {
        auto* combo = new AssetCombo(document_, kind);
        combo->setStatusTip(tr("What the phone plays. Mazes are checked under this mode's edges."));
        form->addRow(wordsFor(kind).singular, combo);
    }
    return choices;
}

void SidePane::followDocument() {
    const bool isLua = isGame(document_.pack());
    if (isLua && gamePanel_ == nullptr) {
        auto* panel = new GamePanel(phone_.game());
        connect(panel, &GamePanel::restartRequested, &phone_, &LivePhone::restartGame);
        underPhone_->addWidget(gamePanel_ = panel);
    }
    if (gamePanel_ != nullptr)
        gamePanel_->setVisible(isLua);
    choicePanel_->setHidden(isLua);
    QStringList names;
    for (const AssetKind kind : kChosenKinds)
        names += toQString(document_.compiled().view().nameOf(kind, document_.chosenIndex(kind)));
    // A stage brings its own maze and mode.
    if (const auto stage = chosenStage(document_))
        names = {tr("Stage “%1”").arg(nameOf(document_.pack(), {AssetKind::Stage, *stage}))};
    else if (document_.current().kind == AssetKind::Campaign)
        names = {nameOf(document_.pack(), document_.current())};
    choicePanel_->setSummary(names.join(u", "));
}

void SidePane::showPanels(QWidget* panels) {
    if (panels_ != nullptr)
        panels_->hide();
    panels_ = panels;
    if (panels == nullptr)
        return;
    if (!isAncestorOf(panels))
        page_->add(panels);
    panels->show();
}

void SidePane::focusFirstPanel() {
    QWidget* first = trialButton_;
    if (problems_->isVisible())
        first = problems_;
    else if (choicePanel_->isVisible())
        first = &choicePanel_->toggle();
    first->setFocus(Qt::TabFocusReason);
}

void SidePane::setTrial(bool isTrial) {
    widget(1)->setHidden(isTrial);
    trialButton_->setText(isTrial ? tr("Back to design (Esc)") : tr("Play (F5)"));
    trialButton_->setIcon(icon(isTrial ? "stop" : "play"));
}

} // namespace brick::editor
