#include "editor/campaign/stage_editor.h"

#include "editor/campaign/card_form.h"
#include "editor/campaign/name_combo.h"
#include "editor/maze/chosen_game.h"
#include "editor/maze/maze_art.h"
#include "editor/maze/maze_overlay.h"
#include "editor/verdict/solution_panel.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/icons.h"
#include "support/literals.h"

#include <QFormLayout>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace brick::editor {
namespace {

/// The current stage's maze, as large as there is room for.
class StageBoard : public QWidget {
public:
    StageBoard(const Document& document, const SolutionPanel& solution)
        : document_(document), solution_(solution) {
        setMinimumSize(12 * kBoardWidth, 12 * kBoardHeight);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const auto stage = chosenStage(document_);
        const auto setup = stage ? setupOfStage(document_, *stage) : std::nullopt;
        QPainter painter(this);
        if (!setup) {
            painter.drawText(rect(), Qt::AlignCenter,
                             StageEditor::tr("Choose a maze and a mode for this stage."));
            return;
        }
        const PackView& pack = document_.compiled().view();
        const auto own = pack.find(AssetKind::Palette, pack.stage(*stage).palette);
        const int cell = std::min(width() / kBoardWidth, height() / kBoardHeight) / kCellSize * kCellSize;
        painter.translate(QPoint(width() - cell * kBoardWidth, height() - cell * kBoardHeight) / 2);
        painter.scale(cell, cell);
        painter.drawImage(
            QRect(0, 0, kBoardWidth, kBoardHeight),
            imageOf(setup->maze, setup->rules, pack, own ? pack.palette(*own) : document_.chosenPalette()));
        painter.setRenderHint(QPainter::Antialiasing);
        paintTileGuides(painter, setup->maze);
        solution_.paintOverlay(painter);
    }

private:
    const Document& document_;
    const SolutionPanel& solution_;
};

} // namespace

StageEditor::StageEditor(Document& document)
    : AssetEditor(document, AssetKind::Stage), solution_(new SolutionPanel(document)),
      board_(new StageBoard(document, *solution_)) {
    auto* verdict = new QGroupBox(tr("Verdict"));
    (new QVBoxLayout(verdict))->addWidget(solution_);
    auto* settings = new QHBoxLayout;
    settings->addWidget(makeGameBox(), 1);
    settings->addWidget(makeGoalBox(), 1);
    settings->addWidget(verdict, 1);
    auto* cards = new QHBoxLayout;
    cards->addWidget(makeCardForm(tr("Card before"), &Stage::before));
    cards->addWidget(makeCardForm(tr("Card after"), &Stage::after));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(board_, 1);
    layout->addLayout(settings);
    layout->addLayout(cards);
    setFocusProxy(names_.first().first);
    connect(solution_, &SolutionPanel::overlayChanged, board_, qOverload<>(&QWidget::update));
    connect(solution_, &SolutionPanel::watchRequested, this, &AssetEditor::watchRequested);
}

QWidget* StageEditor::makeGameBox() {
    auto* box = new QGroupBox(tr("Game"));
    auto* form = new QFormLayout(box);
    form->addRow(tr("Maze"), makeNameField(AssetKind::Maze, &Stage::maze));
    form->addRow(tr("Mode"), makeNameField(AssetKind::Mode, &Stage::mode, tr("The first")));
    form->addRow(tr("Palette"), makeNameField(AssetKind::Palette, &Stage::palette, tr("The player's")));
    form->addRow(tr("Music"), makeNameField(AssetKind::Tune, &Stage::music, tr("The pack's")));
    auto* draw = new QPushButton(icon("pencil"), tr("Edit the maze"));
    connect(draw, &QPushButton::clicked, this, &StageEditor::openMaze);
    form->addRow(draw);
    return box;
}

QWidget* StageEditor::makeGoalBox() {
    goal_ = new ElidingCombo;
    goal_->addItems({tr("The maze's own"), tr("Eat"), tr("Reach a length"), tr("Score"), tr("Survive")});
    goal_->setAccessibleName(tr("Goal"));
    goal_->setStatusTip(tr("Meeting the goal opens the exit, or wins where there is none."));
    connect(goal_, &QComboBox::activated, this,
            [this](int row) { change([row](Stage& stage) { stage.rules.goal.kind = Goal::Kind(row); }); });
    target_ = makeNumberField(1, 9999, [](StageRules& rules, int value) { rules.goal.target = value; });
    target_->setAccessibleName(tr("Target"));
    stepLimit_ = makeNumberField(0, 9999, [](StageRules& rules, int value) { rules.goal.stepLimit = value; });
    stepLimit_->setAccessibleName(tr("Step limit"));
    stepLimit_->setSpecialValueText(tr("None"));
    level_ = makeNumberField(1, kLevelCount, [](StageRules& rules, int value) { rules.level = value; });
    level_->setAccessibleName(tr("Level"));

    auto* box = new QGroupBox(tr("Challenge"));
    auto* form = new QFormLayout(box);
    for (QWidget* field : QWidgetList{goal_, target_, stepLimit_, level_})
        form->addRow(field->accessibleName(), field);
    return box;
}

NameCombo* StageEditor::makeNameField(AssetKind kind, QString Stage::*name, const QString& noneLabel) {
    auto* field = new NameCombo(kind, noneLabel);
    connect(field, &NameCombo::nameChosen, this,
            [this, name](const QString& chosen) { change([&](Stage& stage) { stage.*name = chosen; }); });
    names_.emplace_back(field, name);
    return field;
}

QSpinBox* StageEditor::makeNumberField(int lowest, int highest, void (*set)(StageRules&, int)) {
    auto* field = new QSpinBox;
    field->setRange(lowest, highest);
    field->setKeyboardTracking(false);
    connect(field, &QSpinBox::valueChanged, this, [this, set](int value) {
        change([&](Stage& stage) { set(stage.rules, value); }, Step::Gesture);
    });
    connect(field, &QSpinBox::editingFinished, &document(), &Document::endGesture);
    return field;
}

CardForm* StageEditor::makeCardForm(const QString& title, Card Stage::*card) {
    auto* form = new CardForm(title);
    connect(form, &CardForm::edited, this, [this, card](const Card& edited, Step step) {
        change([&](Stage& stage) { stage.*card = edited; }, step);
    });
    cards_.emplace_back(form, card);
    return form;
}

void StageEditor::change(const std::function<void(Stage&)>& edit, Step step) {
    Stage stage = document().chosen<Stage>().content;
    edit(stage);
    if (!document().edit(stage, tr("Change stage"), step))
        refresh();
}

void StageEditor::openMaze() {
    if (const auto maze =
            indexOf(document().pack(), AssetKind::Maze, document().chosen<Stage>().content.maze))
        document().setCurrent({AssetKind::Maze, *maze});
    else
        showHint(this, tr("The pack has no such maze of its own."));
}

void StageEditor::refresh() {
    const Stage stage = document().chosen<Stage>().content;
    const PackView& pack = document().compiled().view();
    for (const auto& [field, name] : std::as_const(names_))
        field->showName(pack, stage.*name);
    for (const auto& [form, card] : std::as_const(cards_))
        form->showCard(pack, stage.*card);
    const Goal goal = stage.rules.goal;
    goal_->setCurrentIndex(int(goal.kind));
    target_->setEnabled(goal.kind != Goal::Kind::Maze);
    target_->setSuffix(
        std::array{QString(), tr(" meals"), tr(" cells"), tr(" points"), tr(" steps")}[int(goal.kind)]);
    showValue(*target_, goal.target);
    showValue(*stepLimit_, goal.stepLimit);
    showValue(*level_, stage.rules.level);
    solution_->setEnabled(setupOfStage(document(), document().chosenIndex(AssetKind::Stage)).has_value());
    board_->update();
}

} // namespace brick::editor
