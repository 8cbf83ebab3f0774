#include "app/window/replays/replays.h"

#include "app/window/main_window.h"
#include "app/window/replays/comforts.h"
#include "app/window/replays/replay_bar.h"
#include "app/window/replays/replay_browser.h"
#include "emulator/replay/gif_export.h"
#include "emulator/replay/replay_file.h"
#include "support/files.h"
#include "support/literals.h"

#include <QFileDialog>
#include <QMenu>
#include <QProgressDialog>

namespace brick::app {

using replay::Replay;

Replays::Replays(MainWindow& window)
    : QObject(&window), window_(window),
      recorder_(window.emulator().shell().snake(), window.services().store()) {
    auto* comforts = new Comforts(window.emulator(), recorder_, window.playPage(), window.phone());
    connect(comforts, &Comforts::notice, &window, &MainWindow::tell);
    connect(&recorder_, &replay::Recorder::notice, &window, &MainWindow::tell);
    connect(&window, &MainWindow::pageChanged, this, [this, comforts](int page) {
        // New game and its like ask for the Play page anew, and act on the phone's own program.
        stopWatching();
        if (page != MainWindow::kPlayPage)
            comforts->returnToTrueSpeed();
    });

    window.gameMenu().addSeparator();
    comforts->fillMenu(*window.gameMenu().addMenu(tr("T&ime")));
    fillMenu(*window.gameMenu().addMenu(tr("&Replays")));
}

void Replays::fillMenu(QMenu& menu) {
    menu.addAction(tr("&Watch the last game"), Qt::Key_F8, this, [this] { withLastGame(&Replays::watch); });
    menu.addAction(tr("&Top scores and latest games…"), Qt::Key_F9, this, &Replays::browse);
    menu.addAction(tr("&Open a replay…"), this, &Replays::chooseFile);
    menu.addAction(tr("&Save the last game…"), this, [this] { withLastGame(&Replays::save); });
}

Result<Replay> Replays::lastGame() const {
    if (recorder_.replay())
        return *recorder_.replay();
    const QStringList recent = recorder_.archive().files(replay::Archive::Shelf::Recent);
    return recent.isEmpty() ? Problem{tr("No game has been played yet.")}
                            : replay::readReplayFile(recent.first());
}

void Replays::withLastGame(void (Replays::*action)(const Replay&)) {
    if (const auto game = lastGame())
        (this->*action)(*game);
    else
        window_.tell(game.problem().toString());
}

void Replays::watch(const Replay& replay) {
    window_.showPage(MainWindow::kPlayPage);
    if (bar_ == nullptr) {
        bar_ = new ReplayBar(window_.emulator());
        window_.playPage().addBar(bar_);
        connect(bar_, &ReplayBar::saveRequested, this, &Replays::save);
        connect(bar_, &ReplayBar::gifRequested, this, &Replays::saveGif);
        connect(bar_, &ReplayBar::takeOverRequested, this, [this](const Replay& untilHere) {
            window_.emulator().apply([&] { recorder_.takeOver(untilHere); });
        });
    }
    bar_->watch(replay);
    if (const QString warning = replay::packWarning(replay, window_.emulator().pack().view());
        !warning.isEmpty())
        window_.tell(warning);
}

void Replays::openFile(const QString& path) {
    if (const auto game = replay::readReplayFile(path))
        watch(*game);
    else
        window_.tell(game.problem().toString());
}

void Replays::stopWatching() {
    if (bar_ != nullptr)
        bar_->stop();
}

void Replays::browse() {
    auto* browser = new ReplayBrowser(recorder_.archive(), window_.emulator().snake().language(), &window_);
    browser->setAttribute(Qt::WA_DeleteOnClose);
    connect(browser, &ReplayBrowser::chosen, this, &Replays::openFile);
    browser->open();
}

void Replays::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Open a replay"), {},
                                                      tr("Replays (*.brickplay);;All files (*)"));
    if (!path.isEmpty())
        openFile(path);
}

QString Replays::askWhereToSave(const QString& title, const QString& filter, const QString& suffix,
                                int score) {
    QFileDialog dialog(&window_, title, u"snake-%1%2"_s.arg(score).arg(suffix), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void Replays::save(const Replay& replay) {
    const QString path = askWhereToSave(tr("Save the replay"), tr("Replays (*.brickplay)"),
                                        replay::kSuffix.toString(), replay.end().score());
    if (path.isEmpty())
        return;
    if (const auto written = replay::writeReplayFile(path, replay); !written)
        window_.tell(written.problem().toString());
}

void Replays::saveGif(const Replay& replay, int first, int last) {
    const QString path =
        askWhereToSave(tr("Save a GIF"), tr("GIF animations (*.gif)"), u".gif"_s, replay.end().score());
    if (path.isEmpty())
        return;
    QProgressDialog progress(tr("Making the GIF…"), tr("Cancel"), 0, last - first + 1, &window_);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(300);
    const CompiledPack pack = window_.emulator().pack();
    const auto gif = replay::toGif(replay, pack.view(),
                                   {.first = first, .last = last, .palette = window_.emulator().palette()},
                                   [&progress](int frames) {
                                       constexpr int kFramesBetweenReports = 100;
                                       if (frames % kFramesBetweenReports == 0)
                                           progress.setValue(frames);
                                       return !progress.wasCanceled();
                                   });
    if (progress.wasCanceled())
        return;
    if (const auto written = gif ? writeFile(path, *gif) : gif.problem(); !written)
        window_.tell(written.problem().toString());
}

} // namespace brick::app
