#include "app/window/replays/replays.h"

#include "app/window/replays/replay_bar.h"
#include "app/window/replays/replay_browser.h"
#include "app/window/replays/time_controls.h"
#include "core/replay/challenge.h"
#include "emulator/replay/gif_export.h"
#include "emulator/replay/replay_file.h"
#include "support/files.h"
#include "support/literals.h"
#include "support/save_dialog.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLayout>
#include <QMenu>
#include <QProgressDialog>

namespace brick::app {

using replay::Replay;

Replays::Replays(QMenu& menu, emulator::Emulator& emulator, QWidget& page, QWidget& phone)
    : QObject(&page), emulator_(emulator), page_(page), recorder_(emulator.shell()),
      timeControls_(new TimeControls(emulator, recorder_, page, phone)) {
    emulator.setKeyListener(&recorder_);
    connect(timeControls_, &TimeControls::notice, this, &Replays::notice);
    connect(&recorder_, &replay::ArchivingRecorder::notice, this, &Replays::notice);
    connect(&emulator, &emulator::Runner::appChanged, this, [this] {
        if (race_ && emulator_.app() != &*race_)
            race_.reset();
    });
    // Queued, since the Race is still running when it draws what follows it.
    connect(&emulator, &emulator::Runner::frameChanged, this, [this] {
        if (race_ && !race_->isOn())
            QMetaObject::invokeMethod(this, &Replays::endRace, Qt::QueuedConnection);
    });

    const auto addMenu = [&](const QString& title) -> QMenu& {
        QMenu* added = menu.addMenu(title);
        connect(&emulator, &emulator::Runner::heldChanged, added->menuAction(), &QAction::setDisabled);
        return *added;
    };
    menu.addSeparator();
    timeControls_->fillMenu(addMenu(tr("T&ime")));
    fillMenu(addMenu(tr("&Replays")));
}

Replays::~Replays() {
    endRace();
    emulator_.setKeyListener(nullptr);
}

void Replays::fillMenu(QMenu& menu) {
    menu.addAction(tr("&Watch the last game"), Qt::Key_F8, this, [this] { withLastGame(&Replays::watch); });
    menu.addAction(tr("&Top scores and latest games…"), Qt::Key_F9, this, &Replays::browse);
    menu.addAction(tr("&Open a replay…"), this, &Replays::chooseFile);
    menu.addAction(tr("&Save the last game…"), this, [this] { withLastGame(&Replays::save); });
    menu.addSeparator();
    const std::array snakesOwn{
        menu.addAction(tr("&Race the last game"), this, [this] { withLastGame(&Replays::race); }),
        menu.addAction(tr("&Copy the last game as a challenge"), this,
                       [this] { withLastGame(&Replays::copyChallenge); }),
        menu.addAction(tr("Open a c&hallenge…"), this, &Replays::askForChallenge)};
    connect(&menu, &QMenu::aboutToShow, this, [this, snakesOwn] {
        for (QAction* action : snakesOwn)
            action->setVisible(emulator_.shell().script() == nullptr);
    });
}

Result<Replay> Replays::lastGame() const {
    if (recorder_.replay())
        return *recorder_.replay();
    const QStringList recent = recorder_.archive().recentGames();
    return recent.isEmpty() ? Problem{tr("No game has been played yet.")}
                            : replay::readReplayFile(recent.first());
}

void Replays::withLastGame(void (Replays::*action)(const Replay&)) {
    if (const auto game = lastGame())
        (this->*action)(*game);
    else
        emit notice(game.problem().toString());
}

void Replays::watch(const Replay& recorded) {
    const auto fitted = replay::fittedTo(emulator_.pack().view(), recorded);
    if (!fitted)
        return emit notice(fitted.problem().toString());
    const Replay& replay = *fitted;
    emit aboutToWatch();
    if (bar_ == nullptr) {
        bar_ = new ReplayBar(emulator_);
        page_.layout()->addWidget(bar_);
        connect(bar_, &ReplayBar::raceRequested, this, &Replays::race);
        connect(bar_, &ReplayBar::saveRequested, this, &Replays::save);
        connect(bar_, &ReplayBar::gifRequested, this, &Replays::saveGif);
        connect(bar_, &ReplayBar::takeOverRequested, this, [this](const Replay& untilHere) {
            emulator_.apply([&] { recorder_.playOnFrom(untilHere); });
        });
    }
    bar_->watch(replay);
    if (const QString warning = replay::packWarning(replay, emulator_.pack().view()); !warning.isEmpty())
        emit notice(warning);
}

void Replays::race(const Replay& rival) {
    emit aboutToWatch();
    reset();
    emulator_.apply([&] { race_.emplace(emulator_.shell(), rival); });
    emulator_.setApp(&*race_);
}

void Replays::endRace() {
    if (race_)
        emulator_.setApp(&emulator_.shell());
}

void Replays::copyChallenge(const Replay& replay) {
    const auto code = replay::writeChallenge(replay, emulator_.pack().view());
    if (code)
        QGuiApplication::clipboard()->setText(QString::fromStdString(*code));
    emit notice(
        code ? tr("The code is copied. A friend can paste it into Brickphone, or into the pack's web page.")
             : tr("This game cannot be sent: it is too long, or its start was not recorded."));
}

void Replays::askForChallenge() {
    const QString copied = QGuiApplication::clipboard()->text();
    // Not one line, which Qt would cut at 32,767 characters.
    const QString text =
        QInputDialog::getMultiLineText(page_.window(), tr("Open a challenge"), tr("Paste a link or a code:"),
                                       replay::holdsChallenge(copied.toStdString()) ? copied : QString());
    if (text.isEmpty())
        return;
    if (const auto game = replay::fromChallenge(text, emulator_.pack().view()))
        watch(*game);
    else
        emit notice(tr("The challenge cannot be opened: %1.").arg(game.problem().toString()));
}

void Replays::openFile(const QString& path) {
    if (const auto game = replay::readReplayFile(path))
        watch(*game);
    else
        emit notice(game.problem().toString());
}

void Replays::reset() {
    timeControls_->returnToNormalSpeed();
    endRace();
    if (bar_ != nullptr)
        bar_->stop();
}

void Replays::browse() {
    auto* browser = new ReplayBrowser(recorder_.archive(), emulator_.phone().language(), page_.window());
    browser->setAttribute(Qt::WA_DeleteOnClose);
    connect(browser, &ReplayBrowser::chosen, this, &Replays::openFile);
    browser->open();
}

void Replays::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(page_.window(), tr("Open a replay"), {},
                                                      tr("Replays (*.brickplay);;All files (*)"));
    if (!path.isEmpty())
        openFile(path);
}

void Replays::save(const Replay& replay) {
    const QString path =
        askWhereToSave(page_.window(), tr("Save the replay"),
                       u"snake-%1%2"_s.arg(replay.score).arg(replay::kSuffix), tr("Replays (*.brickplay)"));
    if (path.isEmpty())
        return;
    if (const auto written = replay::writeReplayFile(path, replay); !written)
        emit notice(written.problem().toString());
}

void Replays::saveGif(const Replay& replay, int first, int last) {
    const QString path = askWhereToSave(page_.window(), tr("Save a GIF"), u"snake-%1.gif"_s.arg(replay.score),
                                        tr("GIF animations (*.gif)"));
    if (path.isEmpty())
        return;
    QProgressDialog progress(tr("Making the GIF…"), tr("Cancel"), 0, last - first + 1, page_.window());
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(300);
    const CompiledPack pack = emulator_.pack();
    const auto gif =
        replay::toGif(replay, pack.view(), {.first = first, .last = last, .palette = emulator_.palette()},
                      [&progress](int frames) {
                          constexpr int kFramesBetweenReports = 100;
                          if (frames % kFramesBetweenReports == 0)
                              progress.setValue(frames);
                          return !progress.wasCanceled();
                      });
    if (progress.wasCanceled())
        return;
    if (const auto written = gif ? writeFile(path, *gif) : gif.problem(); !written)
        emit notice(written.problem().toString());
}

} // namespace brick::app
