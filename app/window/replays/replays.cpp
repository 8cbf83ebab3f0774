#include "app/window/replays/replays.h"

#include "app/window/play/hot_key_actions.h"
#include "app/window/replays/clip_dialog.h"
#include "app/window/replays/replay_bar.h"
#include "app/window/replays/replay_browser.h"
#include "app/window/replays/save_slots.h"
#include "app/window/replays/time_controls.h"
#include "core/replay/challenge.h"
#include "emulator/replay/replay_file.h"
#include "support/save_dialog.h"
#include "support/short_path.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>

namespace brick::app {

using emulator::HotKey;
using replay::Replay;

Replays::Replays(QMenu& menu, emulator::Emulator& emulator, PlayPage& page,
                 emulator::Preferences& preferences, HotKeyActions& hotKeys)
    : QObject(&page), emulator_(emulator), page_(page), preferences_(preferences),
      recorder_(emulator.shell()), timeControls_(new TimeControls(emulator, recorder_, page)) {
    emulator.setKeyListener(&recorder_);
    connect(timeControls_, &TimeControls::notice, &page, &PlayPage::announce);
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
    QMenu& time = addMenu(tr("T&ime"));
    timeControls_->fillMenu(time, hotKeys);
    time.addSeparator();
    auto* saveSlots = new SaveSlots(emulator, recorder_, preferences, page);
    connect(saveSlots, &SaveSlots::notice, &page, &PlayPage::announce);
    saveSlots->fillMenu(time, hotKeys);
    time.addSeparator();
    time.addAction(tr("These keep a game out of the top scores"))->setEnabled(false);
    fillMenu(addMenu(tr("&Replays")), hotKeys);
    hotKeys.attach(HotKey::Clip, menu.addAction(tr("Save a c&lip…"), this, &Replays::makeClip));
}

Replays::~Replays() {
    endRace();
    emulator_.setKeyListener(nullptr);
}

void Replays::fillMenu(QMenu& menu, HotKeyActions& hotKeys) {
    hotKeys.attach(HotKey::WatchLastGame, menu.addAction(tr("&Watch the last game"), this,
                                                         [this] { withLastGame(&Replays::watch); }));
    hotKeys.attach(HotKey::ListReplays,
                   menu.addAction(tr("&Top scores and latest games…"), this, &Replays::browse));
    QAction* takeOver = menu.addAction(tr("Ta&ke over from here"), this, [this] { bar_->takeOver(); });
    takeOver->setEnabled(false);
    connect(&emulator_, &emulator::Runner::appChanged, takeOver, [&phone = emulator_, takeOver] {
        takeOver->setEnabled(phone.app() != nullptr && phone.app()->activity() == Activity::Replay);
    });
    hotKeys.attach(HotKey::TakeOver, takeOver);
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
        page_.announce(game.problem().toString());
}

void Replays::watch(const Replay& recorded) {
    const auto fitted = replay::fittedTo(emulator_.pack().view(), recorded);
    if (!fitted)
        return emit notice(fitted.problem().toString());
    const Replay& replay = *fitted;
    emit aboutToWatch();
    if (bar_ == nullptr) {
        bar_ = new ReplayBar(emulator_, page_);
        connect(bar_, &ReplayBar::raceRequested, this, &Replays::race);
        connect(bar_, &ReplayBar::saveRequested, this, &Replays::save);
        connect(bar_, &ReplayBar::clipRequested, this, &Replays::makeClip);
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
    page_.announce(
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
        askWhereToSave(page_.window(), tr("Save the replay"), fileNameOf(replay).append(replay::kSuffix),
                       tr("Replays (*.brickplay)"));
    if (path.isEmpty())
        return;
    if (const auto written = replay::writeReplayFile(path, replay); !written)
        emit notice(written.problem().toString());
}

void Replays::makeClip() {
    const replay::Player* shown = bar_ != nullptr ? bar_->player() : nullptr;
    const Result<Replay> recorded = shown != nullptr ? shown->replay() : lastGame();
    const auto game =
        recorded && shown == nullptr ? replay::fittedTo(emulator_.pack().view(), *recorded) : recorded;
    if (!game)
        return page_.announce(game.problem().toString());
    // A replay that was stopped at some moment is clipped up to there.
    const bool isStopped = shown != nullptr && !shown->isPlaying() && shown->position() > 0;
    auto* dialog = new ClipDialog(*game, isStopped ? shown->position() : game->steps, emulator_.pack(),
                                  emulator_.palette(), preferences_, page_.window());
    if (shown != nullptr)
        bar_->pause();
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ClipDialog::saved, this,
            [this](const QString& path) { page_.announce(tr("Saved as %1").arg(shortPath(path))); });
    dialog->open();
}

} // namespace brick::app
