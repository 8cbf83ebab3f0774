#include "editor/code/game_panel.h"

#include "editor/widgets/actions.h"
#include "editor/widgets/icons.h"
#include "support/literals.h"

#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace brick::editor {
namespace {

void showMeter(QProgressBar& meter, int percent, const QString& text) {
    constexpr int kTight = 80;
    QPalette colours;
    if (percent >= kTight)
        colours.setColor(QPalette::Highlight, percent >= 100 ? kErrorColour : kWarningColour);
    meter.setPalette(colours);
    meter.setValue(std::min(percent, 100));
    meter.setFormat(text);
}

QString statusOf(const LiveGame& game) {
    if (const auto percent = game.percentReplayed())
        return GamePanel::tr("Playing your keys back: %1%").arg(*percent);
    if (const auto& error = game.error())
        return error->script.isEmpty()
                   ? error->cause
                   : GamePanel::tr("Error in %1, line %2").arg(error->script, QString::number(error->line));
    if (game.isOver())
        return GamePanel::tr("Game over at frame %L1").arg(game.frame());
    return game.isPaused() ? GamePanel::tr("Click the phone and press a key") : GamePanel::tr("Running");
}

} // namespace

GamePanel::GamePanel(LiveGame& game)
    : game_(game), status_(new QLabel), time_(new QProgressBar), memory_(new QProgressBar) {
    auto* restart = new QToolButton;
    restart->setDefaultAction(makeAction(this,
                                         {"loop", tr("Restart"), Qt::CTRL | Qt::Key_R,
                                          tr("Start the game afresh, and forget the keys that were played.")},
                                         [this] { emit restartRequested(); }));
    restart->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    status_->setObjectName(u"gameStatus"_s);
    status_->setTextFormat(Qt::PlainText);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    time_->setStatusTip(tr(
        "About how much of a frame's time the handheld would need. Above 100% the game slows down there."));
    memory_->setStatusTip(tr("The scripts' memory. A game that fits here fits on the handheld."));

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    form->addRow(restart, status_);
    form->addRow(tr("Board time"), time_);
    form->addRow(tr("Memory"), memory_);
    connect(&game, &LiveGame::statusChanged, this, &GamePanel::refresh);
    refresh();
}

void GamePanel::refresh() {
    status_->setText(statusOf(game_));
    const auto [time, memory] = game_.load();
    showMeter(*time_, time, tr("%1%").arg(time));
    showMeter(*memory_, int(100 * memory / script::kMostMemory),
              tr("%1 of %2 KB").arg((memory + 1023) / 1024).arg(script::kMostMemory / 1024));
}

} // namespace brick::editor
