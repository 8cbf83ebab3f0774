#include "editor/campaign/stage_editor.h"

#include "editor/campaign/card_form.h"
#include "editor/campaign/name_combo.h"
#include "editor/maze/chosen_game.h"
#include "editor/maze/maze_art.h"
#include "editor/maze/maze_overlay.h"
#include "editor/verdict/solution_panel.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/fold.h"
#include "editor/widgets/fold_page.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/ignoring_wheel.h"
#include "support/literals.h"

#include <QCheckBox>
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
        : document_(document), solution_(solution) {}

    void wishForHeight(int height) {
        height_ = height;
        updateGeometry();
    }
    QSize sizeHint() const override { return {0, height_}; }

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
        const int cell = std::min(width() / kBoardWidth, height() / kBoardHeight) / kCellSize * kCellSize;
        painter.translate(QPoint(width() - cell * kBoardWidth, height() - cell * kBoardHeight) / 2);
        painter.scale(cell, cell);
        painter.drawImage(QRect(0, 0, kBoardWidth, kBoardHeight),
                          imageOf(setup->maze, setup->rules, pack, paletteOfStage(document_, *stage)));
        painter.setRenderHint(QPainter::Antialiasing);
        paintTileLetters(painter, setup->maze);
        solution_.paintOverlay(painter);
    }

private:
    const Document& document_;
    const SolutionPanel& solution_;
    int height_ = 0;
};

} // namespace

StageEditor::StageEditor(Document& document)
    : AssetEditor(document, AssetKind::Stage), solution_(new SolutionPanel(document)),
      board_(new StageBoard(document, *solution_)) {
    addPanel(new Fold(u"stage-verdict"_s, tr("Verdict"), Fold::State::Open, solution_));
    remember(solution_->overlayBox());

    auto* page = new FoldPage;
    using enum FoldPage::Column;
    addFoldTo(*page, new Fold(u"stage-game"_s, tr("Game"), Fold::State::Open, makeGameBox()), First);
    addFoldTo(*page, new Fold(u"stage-goal"_s, tr("Goal"), Fold::State::Open, makeGoalBox()), Second);
    addFoldTo(*page, makeCardForm(tr("Card before"), &Stage::before)->folded(u"stage-before"_s), Second);
    addFoldTo(*page, makeCardForm(tr("Card after"), &Stage::after)->folded(u"stage-after"_s), Second);
    addFoldTo(*page, new Fold(u"stage-look"_s, tr("Palette and music"), Fold::State::Folded, makeLookBox()),
              Second);

    page->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(board_);
    layout->addWidget(page, 1);
    connect(solution_, &SolutionPanel::overlayChanged, board_, qOverload<>(&QWidget::update));
    connect(solution_, &SolutionPanel::watchRequested, this, &AssetEditor::watchRequested);
}

void StageEditor::resizeEvent(QResizeEvent* /*event*/) {
    // The board keeps its size while the form folds and unfolds, and leaves room for the form's first rows.
    const int forForm = std::min(height() * 3 / 5, 16 * fontMetrics().height());
    static_cast<StageBoard*>(board_)->wishForHeight(
        std::min(width() * kBoardHeight / kBoardWidth, height() - forForm));
}

QWidget* StageEditor::makeGameBox() {
    auto* draw = new QPushButton(icon("pencil"), tr("Edit"));
    draw->setAccessibleName(tr("Edit the maze"));
    connect(draw, &QPushButton::clicked, this, &StageEditor::openMaze);
    auto* maze = new QHBoxLayout;
    maze->addWidget(makeNameField(tr("Maze"), AssetKind::Maze, &Stage::maze), 1);
    maze->addWidget(draw);
    level_ = makeNumberField(1, kLevelCount, [](StageRules& rules, int value) { rules.level = value; });
    level_->setAccessibleName(tr("Speed level"));
    level_->setSuffix(tr(" of %1").arg(kLevelCount));

    QFormLayout* form = makeForm();
    form->addRow(tr("Maze"), maze);
    form->addRow(tr("Mode"),
                 makeNameField(tr("Mode"), AssetKind::Mode, &Stage::mode, tr("The pack's first")));
    form->addRow(level_->accessibleName(), level_);
    return form->parentWidget();
}

QWidget* StageEditor::makeLookBox() {
    QFormLayout* form = makeForm();
    for (NameCombo* field :
         {makeNameField(tr("Palette"), AssetKind::Palette, &Stage::palette, tr("The player's")),
          makeNameField(tr("Music"), AssetKind::Tune, &Stage::music, tr("The pack's"))})
        form->addRow(field->accessibleName(), field);
    return form->parentWidget();
}

QWidget* StageEditor::makeGoalBox() {
    goal_ = new ElidingCombo;
    goal_->addItems({tr("Finish the maze"), tr("Eat"), tr("Reach a length"), tr("Score"), tr("Survive")});
    goal_->setAccessibleName(tr("To win"));
    goal_->setStatusTip(tr("Meeting the goal opens the exit, or wins where there is none."));
    connect(goal_, &QComboBox::activated, this,
            [this](int row) { change([row](Stage& stage) { stage.rules.goal.kind = Goal::Kind(row); }); });
    target_ = makeNumberField(1, 9999, [](StageRules& rules, int value) { rules.goal.target = value; });
    target_->setAccessibleName(tr("Target"));
    stepLimit_ = makeNumberField(0, 9999, [](StageRules& rules, int value) { rules.goal.stepLimit = value; });
    stepLimit_->setAccessibleName(tr("Step limit"));
    stepLimit_->setSpecialValueText(tr("None"));
    stepLimit_->setSuffix(tr(" steps"));

    QFormLayout* form = makeForm();
    auto* goal = new QHBoxLayout;
    goal->addWidget(goal_, 1);
    goal->addWidget(target_);
    form->addRow(goal_->accessibleName(), goal);
    form->addRow(stepLimit_->accessibleName(), stepLimit_);
    return form->parentWidget();
}

NameCombo* StageEditor::makeNameField(const QString& label, AssetKind kind, QString Stage::*name,
                                      const QString& noneLabel) {
    auto* field = new NameCombo(kind, noneLabel);
    field->setAccessibleName(label);
    connect(field, &NameCombo::nameChosen, this,
            [this, name](const QString& chosen) { change([&](Stage& stage) { stage.*name = chosen; }); });
    names_.emplace_back(field, name);
    return field;
}

QSpinBox* StageEditor::makeNumberField(int lowest, int highest, void (*set)(StageRules&, int)) {
    auto* field = new IgnoringWheel<QSpinBox>;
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
    editOrRevert(stage, tr("Change stage"), step);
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
    target_->setVisible(goal.kind != Goal::Kind::Maze);
    target_->setSuffix(
        std::array{QString(), tr(" meals"), tr(" cells"), tr(" points"), tr(" steps")}[int(goal.kind)]);
    showValue(*target_, goal.target);
    showValue(*stepLimit_, goal.stepLimit);
    showValue(*level_, stage.rules.level);
    solution_->setEnabled(setupOfStage(document(), document().chosenIndex(AssetKind::Stage)).has_value());
    board_->update();
}

} // namespace brick::editor
