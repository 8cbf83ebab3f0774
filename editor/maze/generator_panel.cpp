#include "editor/maze/generator_panel.h"

#include "core/snake/solver/puzzle_generator.h"
#include "editor/maze/chosen_game.h"
#include "editor/maze/maze_edits.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/eliding_combo.h"
#include "editor/widgets/icons.h"
#include "support/literals.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace brick::editor {
namespace {

constexpr int kSeeds = 100'000;
constexpr std::chrono::seconds kLongestSearch{5};

} // namespace

GeneratorPanel::GeneratorPanel(Document& document)
    : document_(document), seed_(new QSpinBox), density_(new QSlider(Qt::Horizontal)),
      difficulty_(new QSlider(Qt::Horizontal)), style_(new ElidingCombo), filtered_(new QCheckBox(this)) {
    const MazeRecipe usual;
    seed_->setRange(0, kSeeds - 1);
    seed_->setValue(int(usual.seed));
    seed_->setAccessibleName(tr("Seed"));
    seed_->setStatusTip(tr("The same seed always gives the same maze."));
    density_->setRange(5, MazeRecipe::kDensest);
    density_->setValue(usual.density);
    density_->setAccessibleName(tr("Density"));
    style_->addItems({tr("Left and right"), tr("Four ways"), tr("Half turn"), tr("Solved puzzle")});
    style_->setCurrentIndex(int(usual.symmetry));
    style_->setAccessibleName(tr("Style"));
    difficulty_->setRange(1, solver::kHardest);
    difficulty_->setValue(4);
    difficulty_->setPageStep(1);
    difficulty_->setAccessibleName(tr("Difficulty"));
    filtered_->hide();

    auto* button = new QPushButton(tr("Generate"));
    button->setObjectName(u"generate"_s);
    button->setStatusTip(tr("Replace this maze with the one for this seed. Undo brings it back."));
    auto* newSeed = new QToolButton;
    newSeed->setIcon(icon("dice"));
    newSeed->setText(tr("Generate from a new seed"));
    newSeed->setToolTip(newSeed->text());
    connect(newSeed, &QToolButton::clicked, this, &GeneratorPanel::generateFromNewSeed);

    auto* seedRow = new QHBoxLayout;
    seedRow->addWidget(seed_, 1);
    seedRow->addWidget(newSeed);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Seed"), seedRow);
    form->addRow(tr("Style"), style_);
    form->addRow(tr("Density"), density_);
    form->addRow(tr("Difficulty"), difficulty_);
    form->setRowVisible(difficulty_, false);
    form->addRow(filtered_);
    form->addRow(button);

    connect(button, &QPushButton::clicked, this, &GeneratorPanel::generate);
    connect(density_, &QSlider::valueChanged, this,
            [this](int density) { showHint(this, tr("Walls on %1% of the cells").arg(density)); });
    connect(difficulty_, &QSlider::valueChanged, this, [this](int difficulty) {
        showHint(this, tr("Difficulty %1 of %2").arg(difficulty).arg(solver::kHardest));
    });
    connect(style_, &QComboBox::currentIndexChanged, this, [this, form] {
        form->setRowVisible(density_, !makesPuzzle());
        form->setRowVisible(difficulty_, makesPuzzle());
        filtered_->setEnabled(!makesPuzzle());
    });
    // A late result must not land on another maze, or on what was drawn meanwhile.
    for (const auto signal : {&Document::changed, &Document::interrupted})
        connect(&document, signal, this, [this] { search_.cancel(); });
}

void GeneratorPanel::setFilter(const QString& label, MazeFilter filter) {
    filter_ = std::move(filter);
    filtered_->setText(label);
    filtered_->show();
}

void GeneratorPanel::generateFromNewSeed() {
    seed_->setValue(QRandomGenerator::global()->bounded(kSeeds));
    generate();
}

bool GeneratorPanel::makesPuzzle() const {
    return style_->currentIndex() == style_->count() - 1;
}

void GeneratorPanel::generatePuzzle() {
    showHint(this, tr("Drafting and solving puzzles…"));
    search_.start([seed = seed_->value(), difficulty = difficulty_->value(),
                   setup = chosenSetup(document_)](QPromise<std::optional<Found>>& promise) {
        const auto puzzle =
            solver::generatePuzzle(seed, difficulty, setup.rules, setup.level,
                                   solver::Budget(kLongestSearch, [&] { return promise.isCanceled(); }));
        promise.addResult(puzzle ? std::optional(Found{seed, *puzzle}) : std::nullopt);
    });
}

void GeneratorPanel::generate() {
    search_.cancel();
    if (makesPuzzle())
        return generatePuzzle();
    const MazeRecipe first{std::uint32_t(seed_->value()), density_->value(),
                           Symmetry(style_->currentIndex())};
    if (!filtered_->isChecked())
        return finish(Found{seed_->value(), generateMaze(first)});
    showHint(this, tr("Trying seeds…"));
    search_.start([filter = filter_, first,
                   rules = document_.chosenRules()](QPromise<std::optional<Found>>& promise) {
        std::optional<Found> found;
        const solver::Budget budget(kLongestSearch, [&] { return promise.isCanceled(); });
        for (MazeRecipe recipe = first; !found && !budget.isSpent(); recipe.seed = (recipe.seed + 1) % kSeeds)
            if (const Maze maze = generateMaze(recipe); filter(maze, rules))
                found = {int(recipe.seed), maze};
        promise.addResult(found);
    });
}

void GeneratorPanel::finish(const std::optional<Found>& found) {
    if (!found)
        return showHint(this, makesPuzzle()
                                  ? tr("No puzzle could be solved under this mode. Try a lower difficulty.")
                                  : tr("No such maze was found. Try a lower density."));
    seed_->setValue(found->seed);
    if (editMaze(document_, found->maze, tr("Generate maze")))
        showHint(this, tr("Generated from seed %1.").arg(found->seed));
}

} // namespace brick::editor
