#include "app/window/replays/time_controls.h"

#include "app/window/play/hot_key_actions.h"

#include <QEvent>
#include <QMenu>

namespace brick::app {

using namespace std::chrono_literals;
using emulator::HotKey;

void fetchPausedGame(emulator::Emulator& emulator) {
    if (emulator.app() == &emulator.shell() && emulator.shell().activity() == Activity::PauseMenu)
        emulator.change([](Shell& shell) { shell.open(snake::Page::Continue); });
}

QString withRanking(const QString& news, emulator::Emulator& emulator) {
    const script::ScriptApp* game = emulator.shell().script();
    const bool isUnranked =
        game != nullptr
            ? game->showsGame() && !game->isRanked()
            : emulator.snake().showsGame() && emulator.snake().match().ranking == snake::Ranking::Assisted;
    return isUnranked ? (news + u' ' + TimeControls::tr("This game will not enter the top scores.")).trimmed()
                      : news;
}

TimeControls::TimeControls(emulator::Emulator& emulator, replay::ArchivingRecorder& recorder, PlayPage& page)
    : QObject(&page), emulator_(emulator), recorder_(recorder), page_(page) {
    page.phone().installEventFilter(this);
    rewindTimer_.setInterval(60ms);
    rewindTimer_.callOnTimeout(this, [this] { rewind(1); });
}

void TimeControls::fillMenu(QMenu& menu, HotKeyActions& hotKeys) {
    const auto addPace = [&](const QString& text, Pace pace) {
        QAction* action = menu.addAction(text, this, [this, pace] { togglePace(pace); });
        action->setCheckable(true);
        connect(&menu, &QMenu::aboutToShow, this,
                [this, action, pace] { action->setChecked(pace_ == pace); });
        return action;
    };
    constexpr int kStepsFromMenu = 10;
    QAction* rewinding = menu.addAction(tr("&Rewind (hold)"), this, [this] {
        fetchPausedGame(emulator_);
        rewind(kStepsFromMenu);
    });
    hotKeys.attach(HotKey::Rewind, rewinding, [this](bool isDown) {
        if (!isDown)
            return rewindTimer_.stop();
        rewindTimer_.start();
        rewind(1);
    });
    hotKeys.attach(HotKey::FastForward, addPace(tr("&Fast forward (hold)"), Pace::Fast), [this](bool isDown) {
        if (std::exchange(isFastHeld_, isDown) != isDown)
            applySpeed();
    });
    hotKeys.attach(HotKey::SlowMotion, addPace(tr("&Slow motion"), Pace::Slow));
    hotKeys.attach(HotKey::Freeze, addPace(tr("Free&ze"), Pace::Frozen));
    hotKeys.attach(HotKey::NextFrame, menu.addAction(tr("&Next frame"), this, &TimeControls::stepFrame));
}

bool TimeControls::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut)
        releaseKeys();
    return false;
}

void TimeControls::releaseKeys() {
    rewindTimer_.stop();
    if (std::exchange(isFastHeld_, false))
        applySpeed();
}

void TimeControls::returnToNormalSpeed() {
    releaseKeys();
    setPace(Pace::Normal);
}

void TimeControls::togglePace(Pace pace) {
    setPace(pace_ == pace ? Pace::Normal : pace);
}

void TimeControls::setPace(Pace pace) {
    if (std::exchange(pace_, pace) != pace)
        applySpeed();
}

void TimeControls::applySpeed() {
    // Indexed by Pace.
    constexpr std::array kSpeeds{1.0, 0.25, 4.0, 0.0};
    const Pace pace = isFastHeld_ ? Pace::Fast : pace_;
    const QString before = withRanking({}, emulator_);
    emulator_.apply([&] { recorder_.setAssisted(pace != Pace::Normal); });
    emulator_.setSpeed(kSpeeds[int(pace)]);
    page_.setPace(pace);
    if (const QString after = withRanking({}, emulator_); after != before)
        emit notice(after);
}

void TimeControls::rewind(int steps) {
    bool hasRewound = false;
    if (emulator_.app() == &emulator_.shell())
        emulator_.apply([&] { hasRewound = recorder_.rewindGame(steps); });
    if (hasRewound)
        emit notice(withRanking(tr("Rewound."), emulator_));
}

void TimeControls::stepFrame() {
    // Tones are events too, and change no dot.
    constexpr int kMostEvents = 32;
    setPace(Pace::Frozen);
    const Canvas before = emulator_.frame();
    for (int event = 0; event < kMostEvents && emulator_.frame() == before; ++event)
        emulator_.step();
}

} // namespace brick::app
