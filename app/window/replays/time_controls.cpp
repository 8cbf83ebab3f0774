#include "app/window/replays/time_controls.h"

#include "support/literals.h"

#include <QKeyEvent>
#include <QLabel>
#include <QMenu>

namespace brick::app {
namespace {

using namespace std::chrono_literals;

// Away from W A S D and the arrows, since a slip of the finger would cost a top score.
constexpr Qt::Key kRewindKey = Qt::Key_J;
constexpr Qt::Key kFastKey = Qt::Key_L;
constexpr Qt::Key kSlowKey = Qt::Key_K;
constexpr Qt::Key kFreezeKey = Qt::Key_Comma;
constexpr Qt::Key kStepKey = Qt::Key_Period;
constexpr Qt::Key kQuickSaveKey = Qt::Key_F6;
constexpr Qt::Key kQuickLoadKey = Qt::Key_F7;

} // namespace

TimeControls::TimeControls(emulator::Emulator& emulator, replay::ArchivingRecorder& recorder, QWidget& page,
                           QWidget& phone)
    : QObject(&page), emulator_(emulator), recorder_(recorder), phone_(phone) {
    page.installEventFilter(this);
    phone.installEventFilter(this);
    rewindTimer_.setInterval(60ms);
    rewindTimer_.callOnTimeout(this, [this] { rewind(1); });
    signTimer_.setSingleShot(true);
    signTimer_.setInterval(1200ms);
    signTimer_.callOnTimeout(this, [this] { announce(); });
}

void TimeControls::fillMenu(QMenu& menu) {
    // The keys are only shown: as shortcuts they would tell of no release, and would beat the bindings.
    const auto add = [&](const QString& text, Qt::Key key, auto action) {
        return menu.addAction(text + u'\t' + QKeySequence(key).toString(QKeySequence::NativeText), this,
                              action);
    };
    const auto addPace = [&](const QString& text, Qt::Key key, Pace pace) {
        QAction* action = add(text, key, [this, pace] { togglePace(pace); });
        action->setCheckable(true);
        connect(&menu, &QMenu::aboutToShow, this,
                [this, action, pace] { action->setChecked(pace_ == pace); });
    };
    constexpr int kStepsFromMenu = 10;
    add(tr("&Rewind (hold)"), kRewindKey, [this] {
        fetchPausedGame();
        rewind(kStepsFromMenu);
    });
    addPace(tr("&Fast forward (hold)"), kFastKey, Pace::Fast);
    addPace(tr("&Slow motion"), kSlowKey, Pace::Slow);
    addPace(tr("Free&ze"), kFreezeKey, Pace::Frozen);
    add(tr("&Next frame"), kStepKey, &TimeControls::stepFrame);
    menu.addSeparator();
    add(tr("&Quick save"), kQuickSaveKey, [this] {
        fetchPausedGame();
        quickSave();
    });
    add(tr("Quick &load"), kQuickLoadKey, &TimeControls::quickLoad);
    menu.addSeparator();
    menu.addAction(tr("These keep a game out of the top scores"))->setEnabled(false);
}

bool TimeControls::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &phone_) {
        if (event->type() == QEvent::FocusOut)
            releaseKeys();
        return false;
    }
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    return isKey && handleKey(*static_cast<QKeyEvent*>(event));
}

bool TimeControls::handleKey(const QKeyEvent& event) {
    if (event.isAutoRepeat() && event.key() != kStepKey)
        return false;
    if (event.type() == QEvent::KeyRelease) {
        if (event.key() == kRewindKey || event.key() == kFastKey)
            releaseKeys();
        return false;
    }
    // A held phone is out of sight, as it is behind Mirror.
    if (emulator_.isHeld() ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    switch (event.key()) {
    case kRewindKey:
        rewindTimer_.start();
        rewind(1);
        return true;
    case kFastKey:
        isFastHeld_ = true;
        applySpeed();
        return true;
    case kSlowKey:
    case kFreezeKey:
        togglePace(event.key() == kSlowKey ? Pace::Slow : Pace::Frozen);
        return true;
    case kStepKey:
        stepFrame();
        return true;
    case kQuickSaveKey:
        quickSave();
        return true;
    case kQuickLoadKey:
        quickLoad();
        return true;
    default:
        return false;
    }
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
    emulator_.apply([&] { recorder_.setAssisted(pace != Pace::Normal); });
    emulator_.setSpeed(kSpeeds[int(pace)]);
    announce();
}

void TimeControls::withGame(const std::function<void()>& action) {
    if (emulator_.app() == &emulator_.shell())
        emulator_.apply(action);
}

void TimeControls::fetchPausedGame() {
    withGame([this] {
        if (emulator_.shell().recordedApp().showsGame())
            return;
        if (emulator_.snake().page() == snake::Page::MainMenu)
            emulator_.shell().open(snake::Page::Continue);
    });
}

void TimeControls::rewind(int steps) {
    withGame([&] {
        if (recorder_.rewindGame(steps))
            announce(tr("Rewound. Steer to go on."));
    });
}

void TimeControls::stepFrame() {
    // Tones are events too, and change no dot.
    constexpr int kMostEvents = 32;
    setPace(Pace::Frozen);
    const Canvas before = emulator_.frame();
    for (int event = 0; event < kMostEvents && emulator_.frame() == before; ++event)
        emulator_.step();
}

void TimeControls::quickSave() {
    withGame([this] {
        if (const auto saved = recorder_.quickSave())
            announce(tr("Saved"));
        else
            emit notice(saved.problem().toString());
    });
}

void TimeControls::quickLoad() {
    withGame([this] {
        if (const auto loaded = recorder_.quickLoad())
            announce(tr("Loaded. Steer to go on."));
        else
            emit notice(loaded.problem().toString());
    });
}

void TimeControls::announce(const QString& text) {
    const std::array names{QString(), tr("Slow motion"), tr("Fast forward"),
                           tr("Paused. Press . for the next frame, or , to resume")};
    if (sign_ == nullptr) {
        sign_ = new QLabel(&phone_);
        sign_->setObjectName(u"timeSign"_s);
        sign_->setMargin(6);
        sign_->setAutoFillBackground(true);
        sign_->setAttribute(Qt::WA_TransparentForMouseEvents);
        sign_->setAlignment(Qt::AlignCenter);
    }
    const QString news = text.isEmpty() ? names[int(isFastHeld_ ? Pace::Fast : pace_)] : text;
    const script::ScriptApp* game = emulator_.shell().script();
    const bool isUnranked =
        game != nullptr
            ? game->showsGame() && !game->isRanked()
            : emulator_.snake().showsGame() && emulator_.snake().match().ranking == snake::Ranking::Assisted;
    sign_->setText(isUnranked ? news + u'\n' + tr("This game will not enter the top scores.") : news);
    sign_->adjustSize();
    sign_->move((phone_.width() - sign_->width()) / 2, phone_.height() - sign_->height());
    sign_->setVisible(!news.isEmpty());
    sign_->raise();
    if (!text.isEmpty())
        signTimer_.start();
}

} // namespace brick::app
