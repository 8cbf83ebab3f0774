#include "app/window/handheld/handheld_details.h"

#include "app/window/handheld/backup_browser.h"
#include "app/window/handheld/jobs.h"
#include "app/window/handheld/settings_form.h"

#include <QFormLayout>
#include <QStackedWidget>

namespace brick::app {

HandheldDetails::HandheldDetails(handheld::Session& session, const QList<QAction*>& hardwareActions)
    : session_(session), scores_(new ScoreList), backups_(new BackupBrowser) {
    auto* settings = new SettingsForm(session.tether(), SettingsForm::Rows::All);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(theme::kGap);
    for (QAction* action : hardwareActions)
        buttons->addWidget(new DeviceButton(DeviceButton::Kind::Plain, action));
    buttons->addStretch();
    settings->form().addRow(buttons);

    auto* stack = new QStackedWidget;
    const auto add = [&](const QString& title, QWidget* page) {
        tabs_->addTab(title);
        stack->addWidget(page);
    };
    add(tr("Scores"), scores_);
    add(tr("Settings"), settings);
    add(tr("Backups"), backups_);
    connect(tabs_, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    connect(tabs_, &QTabBar::currentChanged, this, &HandheldDetails::startReading);
    tabs_->setExpanding(false);
    column().setContentsMargins(16, 4, 16, 12);
    column().addWidget(tabs_);
    column().addWidget(stack, 1);

    connect(backups_, &BackupBrowser::backUpClicked, this,
            [this] { session_.run(backUpJob(session_.board(), {})); });
    connect(backups_, &BackupBrowser::restoreClicked, this,
            [this](const QString& path) { session_.run(restoreJob(session_.board(), path)); });
    connect(&session, &handheld::Session::jobFinished, backups_, &BackupBrowser::reload);
    connect(&session, &handheld::Session::changed, this, &HandheldDetails::followSession);
    // The board does not tell of a new score.
    readTimer_.setInterval(2000);
    connect(&readTimer_, &QTimer::timeout, this, &HandheldDetails::startReading);
    followSession();
}

void HandheldDetails::previewBackup(const QString& path) {
    backups_->preview(path);
    tabs_->setCurrentIndex(tabs_->count() - 1);
}

void HandheldDetails::showEvent(QShowEvent* /*event*/) {
    readTimer_.start();
    startReading();
}

void HandheldDetails::hideEvent(QHideEvent* /*event*/) {
    readTimer_.stop();
}

void HandheldDetails::followSession() {
    const bool isConnected = session_.board().isConnected();
    backups_->setBoardReady(isConnected && !session_.isBusy());
    if (isConnected && !session_.isBusy())
        return startReading();
    reading_.cancel();
    isPackStale_ = true;
    if (!isConnected) {
        held_.reset();
        scores_->showNote(tr("Reading the scores…"));
    }
}

void HandheldDetails::startReading() {
    if (scores_->isVisible() && session_.board().isConnected() && !session_.isBusy() && !reading_.isRunning())
        reading_.start(readScores());
}

Task<> HandheldDetails::readScores() {
    handheld::Board& board = session_.board();
    handheld::Backup now = held_.value_or(handheld::Backup());
    if (board.info().packState == link::PackState::BuiltIn) {
        now.pack.clear();
    } else if (isPackStale_) {
        const link::Extent pack = co_await board.measure(link::Region::Pack);
        if (pack != handheld::extentOf(now.pack))
            now.pack = co_await board.download(link::Region::Pack, {});
    }
    const link::Extent records = co_await board.measure(link::Region::Records);
    if (records != handheld::extentOf(now.records)) {
        now.records = co_await board.download(link::Region::Records, {});
        // For the free space.
        co_await board.greet();
    }
    if (!held_ || held_->pack != now.pack || held_->records != now.records)
        scores_->showScores(handheld::contentsOf(now));
    held_ = now;
    isPackStale_ = false;
}

} // namespace brick::app
