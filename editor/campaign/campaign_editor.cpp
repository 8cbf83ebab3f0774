#include "editor/campaign/campaign_editor.h"

#include "editor/campaign/card_form.h"
#include "editor/campaign/difficulty_curve.h"
#include "editor/campaign/solution_keeper.h"
#include "editor/campaign/stage_gallery.h"
#include "editor/document/builtin_assets.h"
#include "editor/maze/chosen_game.h"
#include "editor/maze/maze_art.h"
#include "editor/verdict/verdict_overlay.h"
#include "editor/verdict/wording.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/fold.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/tool_row.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace brick::editor {
namespace {

QLabel* makeReportLabel(const QString& name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    return label;
}

/// A walled room with one meal and an exit.
Maze firstDraft() {
    Maze maze{.start = Cell::at(7, kBoardHeight / 2)};
    for (int index = 0; index < kCellCount; ++index)
        if (const Cell cell = Cell::number(index);
            !Rect{1, 1, kBoardWidth - 2, kBoardHeight - 2}.contains(cell.point()))
            maze.putWall(cell);
    maze.put(Cell::at(13, 2), Tile::Food);
    maze.put(Cell::at(kBoardWidth - 1, kBoardHeight / 2), Tile::Exit);
    return maze;
}

} // namespace

CampaignEditor::CampaignEditor(Document& document)
    : AssetEditor(document, AssetKind::Campaign), gallery_(new StageGallery), curve_(new DifficultyCurve),
      playtest_(new QPushButton), lives_(new QSpinBox), summary_(makeReportLabel(u"campaign-summary"_s)),
      details_(makeReportLabel(u"stage-details"_s)), ending_(new CardForm(tr("Ending"))) {
    addPanel(
        new Fold(u"campaign-report"_s, tr("Report"), Fold::State::Open, makeColumn({summary_, details_})));
    addPanel(ending_->folded(u"campaign-ending"_s));
    difficulty_ = new Fold(u"campaign-difficulty"_s, tr("Difficulty"), Fold::State::Open, curve_);
    remember(difficulty_->toggle());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeTools());
    layout->addWidget(gallery_, 1);
    layout->addWidget(difficulty_);
    setFocusProxy(gallery_);

    connect(&reports_, &StageReports::changed, this, [this] {
        if (isPlaytesting_ && reports_.backlog() == 0)
            storeSolutions();
        showReports();
    });
    connect(gallery_, &StageGallery::moveRequested, this, &CampaignEditor::moveStage);
    connect(gallery_, &QListWidget::currentRowChanged, this, &CampaignEditor::showCurrentStage);
    connect(gallery_, &QListWidget::activated, this, &CampaignEditor::openStage);
    connect(curve_, &DifficultyCurve::picked, this, [this](int place) { gallery_->setCurrentRow(place); });
    connect(playtest_, &QPushButton::clicked, this, &CampaignEditor::togglePlaytest);
    connect(lives_, &QSpinBox::valueChanged, this, [this](int lives) {
        change(
            tr("Change lives"), [lives](Campaign& campaign) { campaign.rules.lives = lives; }, Step::Gesture);
    });
    connect(ending_, &CardForm::edited, this, [this](const Card& card, Step step) {
        change(
            tr("Change the ending"), [&](Campaign& campaign) { campaign.ending = card; }, step);
    });
}

QWidget* CampaignEditor::makeTools() {
    auto* add = new QPushButton(icon("add"), tr("Add stage"));
    add->setObjectName(u"add-stage"_s);
    add->setMenu(new QMenu(add));
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] { fillAddMenu(*add->menu()); });
    const auto moveBy = [this](int places) {
        moveStage(gallery_->currentRow(), gallery_->currentRow() + places);
    };
    stageActions_ = {makeAction(this, {"earlier", tr("Move stage &earlier"), Qt::CTRL | Qt::Key_Left},
                                [moveBy] { moveBy(-1); }),
                     makeAction(this, {"later", tr("Move stage &later"), Qt::CTRL | Qt::Key_Right},
                                [moveBy] { moveBy(1); }),
                     makeAction(this,
                                {"eraser", tr("&Take stage out"), Qt::Key_Delete,
                                 tr("Take the stage out of this campaign. It stays in the pack.")},
                                [this] {
                                    change(tr("Take stage out"), [this](Campaign& campaign) {
                                        campaign.stages.removeAt(gallery_->currentRow());
                                    });
                                })};
    setMenus({.edit = stageActions_});

    lives_->setRange(0, 9);
    lives_->setSpecialValueText(tr("Endless"));
    lives_->setAccessibleName(tr("Lives"));
    playtest_->setObjectName(u"playtest-all"_s);
    playtest_->setStatusTip(
        tr("The demo snake plays each stage %1 times, and each solution is stored as the stage's par.")
            .arg(Playtest::kGames));

    auto* tools = new ToolRow(tr("Stage tools"));
    tools->addWidget(add);
    tools->addActions(stageActions_);
    tools->addSeparator();
    auto* label = new QLabel(tr("Lives"));
    label->setContentsMargins(0, 0, 5, 0);
    tools->addWidget(label);
    tools->addWidget(lives_);
    tools->addSeparator();
    tools->addWidget(playtest_);
    return tools;
}

void CampaignEditor::fillAddMenu(QMenu& menu) {
    const Pack& pack = document().pack();
    const auto label = [](QString name) { return name.replace(u'&', u"&&"_s); };
    qDeleteAll(menu.findChildren<QMenu*>());
    menu.clear();
    menu.addAction(tr("New stage in a new maze"), this, [this] { insertNewStage({}); });
    QMenu* mazes = menu.addMenu(tr("New stage in one of the mazes"));
    for (int index = 0; index < pack.mazes.size(); ++index)
        if (const QString name = pack.mazes[index].name; !document().compiled().view().isStageMaze(index))
            mazes->addAction(label(name), this, [this, name] { insertNewStage(name); });
    QMenu* stages = menu.addMenu(tr("A stage that the pack already has"));
    const QStringList present = document().chosen<Campaign>().content.stages;
    for (const auto& stage : pack.stages)
        if (!present.contains(stage.name))
            stages->addAction(label(stage.name), this,
                              [this, name = stage.name] { insertStage(document().pack(), name); });
    for (const QMenu* list : {mazes, stages})
        list->menuAction()->setEnabled(!list->isEmpty());
}

void CampaignEditor::change(const QString& text, const std::function<void(Campaign&)>& edit, Step step) {
    Campaign campaign = document().chosen<Campaign>().content;
    edit(campaign);
    editOrRevert(campaign, text, step);
}

void CampaignEditor::insertStage(Pack next, const QString& name) {
    const int place = gallery_->currentRow() + 1;
    next.campaigns[document().current().index].content.stages.insert(place, name);
    if (!document().apply(next, tr("Add stage"), document().current()))
        return;
    gallery_->setCurrentRow(place);
    gallery_->setFocus();
}

void CampaignEditor::insertNewStage(const QString& mazeName) {
    Pack next = document().pack();
    // It plays like the stage before it, or else under the mode that was chosen last.
    Stage stage{.maze = mazeName, .mode = document().chosen<Rules>().name};
    if (const auto before = indexOf(next, AssetKind::Stage, rows_.value(gallery_->currentRow()).name)) {
        const Stage& model = next.stages.at(*before).content;
        stage.rules.level = model.rules.level;
        for (const auto name : {&Stage::mode, &Stage::palette, &Stage::music})
            stage.*name = model.*name;
    }
    if (mazeName.isEmpty()) {
        keepBuiltinAssets(next, AssetKind::Maze);
        stage.maze = nameOf(next, append(next, tr("Stage %1").arg(rows_.size() + 1), firstDraft()));
    } else if (snake::Setup{.maze = next.mazes[*indexOf(next, AssetKind::Maze, mazeName)].content}
                   .isOpenEnded()) {
        stage.rules.goal.kind = Goal::Kind::Eat;
    }
    const QString name = nameOf(next, append(next, stage.maze, stage));
    insertStage(next, name);
}

void CampaignEditor::moveStage(int from, int to) {
    if (std::min(from, to) < 0 || std::max(from, to) >= rows_.size())
        return;
    change(tr("Move stage"), [&](Campaign& campaign) { campaign.stages.move(from, to); });
    gallery_->setCurrentRow(to);
}

void CampaignEditor::openStage() {
    if (const auto stage =
            indexOf(document().pack(), AssetKind::Stage, rows_.value(gallery_->currentRow()).name))
        document().setCurrent({AssetKind::Stage, *stage});
}

void CampaignEditor::togglePlaytest() {
    isPlaytesting_ = !isPlaytesting_;
    requestReports();
    showReports();
}

void CampaignEditor::requestReports() {
    QList<snake::Setup> setups;
    for (const Row& row : std::as_const(rows_))
        if (row.setup)
            setups += *row.setup;
    reports_.request(setups, isPlaytesting_);
    if (isPlaytesting_ && reports_.backlog() == 0)
        storeSolutions();
}

void CampaignEditor::storeSolutions() {
    isPlaytesting_ = false;
    Pack next = document().pack();
    for (const Row& row : std::as_const(rows_))
        if (const StageReport* report = reportOf(row))
            storeSolution(next, document().compiled().view(), report->setup, report->solution);
    std::ignore = document().apply(next, tr("Store solutions"), document().current());
}

void CampaignEditor::refresh() {
    const Campaign campaign = document().chosen<Campaign>().content;
    const PackView& pack = document().compiled().view();
    rows_.clear();
    for (const QString& name : campaign.stages) {
        const auto stage = indexOf(document().pack(), AssetKind::Stage, name);
        Row& row = rows_.emplace_back(Row{name, stage ? setupOfStage(document(), *stage) : std::nullopt});
        if (row.setup)
            row.board = imageOf(row.setup->maze, row.setup->rules, pack, paletteOfStage(document(), *stage));
    }
    difficulty_->setVisible(rows_.size() > 1);
    showValue(*lives_, campaign.rules.lives);
    ending_->showCard(pack, campaign.ending);
    requestReports();
    showReports();
}

void CampaignEditor::hideEvent(QHideEvent* /*event*/) {
    isPlaytesting_ = false;
    reports_.cancel();
}

void CampaignEditor::showReports() {
    QList<StageGallery::Entry> entries;
    QList<int> difficulties;
    for (const Row& row : std::as_const(rows_)) {
        StageGallery::Entry entry{row.name, row.board, row.setup ? tr("Solving…") : tr("Missing"),
                                  row.setup ? palette().color(QPalette::PlaceholderText)
                                            : theme::colourOf(theme::Tone::Error, palette())};
        if (const StageReport* report = reportOf(row)) {
            entry.verdict = report->solution.isSolved() && report->playtest
                                ? tr("Par %1").arg(report->solution.par())
                                : headlineOf(report->solution);
            entry.verdictColour = theme::colourOf(toneOf(report->solution.outcome), palette());
            entry.difficulty = report->solution.difficulty;
            if (report->playtest)
                entry.playtest = tr("%1% won").arg(100 * report->playtest->won / Playtest::kGames);
        }
        entries += entry;
        difficulties += entry.difficulty;
    }
    gallery_->setEntries(entries);
    if (gallery_->currentRow() < 0)
        gallery_->setCurrentRow(0);
    curve_->setDifficulties(difficulties);
    playtest_->setText(isPlaytesting_ ? tr("Stop (%1 left)").arg(reports_.backlog()) : tr("Playtest all"));
    summary_->setText(summary());
    showCurrentStage();
}

void CampaignEditor::showCurrentStage() {
    const int place = gallery_->currentRow();
    curve_->setCurrent(place);
    for (QAction* action : std::as_const(stageActions_))
        action->setEnabled(place >= 0);
    const Row row = rows_.value(place);
    QStringList sentences;
    if (const StageReport* report = reportOf(row))
        sentences = {headlineOf(report->solution) + u'.', reasonOf(report->solution),
                     report->playtest ? verdictOf(*report->playtest) : QString()};
    else if (!row.setup)
        sentences += tr("The pack lacks this stage, its maze or its mode. Play passes it by.");
    details_->setText(place < 0
                          ? QString()
                          : u"%1. %2\n%3"_s.arg(QString::number(place + 1), row.name, sentences.join(u' ')));
}

QString CampaignEditor::summary() const {
    constexpr int kSteepRise = 4;
    int solved = 0;
    int previous = 0;
    QStringList impossible;
    QStringList steep;
    for (int place = 0; place < rows_.size(); ++place) {
        const StageReport* report = reportOf(rows_[place]);
        if (report != nullptr && report->solution.outcome == solver::Outcome::Impossible)
            impossible += QString::number(place + 1);
        if (report == nullptr || !report->solution.isSolved())
            continue;
        if (solved++ > 0 && report->solution.difficulty - previous >= kSteepRise)
            steep += QString::number(place + 1);
        previous = report->solution.difficulty;
    }
    QStringList sentences{tr("Stages proven winnable: %1 of %2.").arg(solved).arg(rows_.size())};
    if (!impossible.isEmpty())
        sentences += tr("No player can get past: %1.").arg(impossible.join(u", "));
    if (!steep.isEmpty())
        sentences += tr("Much harder than the stage before: %1.").arg(steep.join(u", "));
    else if (solved > 1 && solved == rows_.size())
        sentences += tr("The difficulty has no sudden jump.");
    return sentences.join(u' ');
}

} // namespace brick::editor
