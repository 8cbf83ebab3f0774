#include "app/window/replays/replay_bar.h"

#include "support/literals.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QScreen>
#include <QSlider>
#include <QStyle>
#include <QToolButton>

namespace brick::app {

/// A shortcut clicks its button a moment later, and by then the replay may have been closed.
template <typename Sender, typename Signal>
void ReplayBar::whileWatching(Sender* sender, Signal signal, const std::function<void()>& action) {
    connect(sender, signal, this, [this, action] {
        if (player_)
            action();
    });
}

ReplayBar::ReplayBar(emulator::Emulator& emulator)
    : emulator_(emulator), play_(makeButton(tr("Play or pause"), tr("Play or pause (Space)"))),
      takeOver_(makeButton(tr("Take over"), tr("Play on from this step yourself (Ctrl+Enter)"))),
      slider_(new QSlider(Qt::Horizontal)), position_(new QLabel) {
    slider_->setAccessibleName(tr("Step"));
    slider_->setFocusPolicy(Qt::NoFocus);
    takeOver_->setShortcut(Qt::CTRL | Qt::Key_Return);
    race_ = makeButton(tr("Race"), tr("Play the same game against this one's ghost"));
    QToolButton* save = makeButton(tr("Save…"), tr("Save this replay to share it"));
    QToolButton* close = makeButton(tr("Close"), tr("Leave the replay (Esc)"));

    auto* transport = new QHBoxLayout;
    transport->addWidget(play_);
    transport->addWidget(slider_, 1);
    transport->addWidget(position_);
    auto* actions = new QHBoxLayout;
    actions->addWidget(race_);
    actions->addWidget(takeOver_);
    actions->addWidget(save);
    actions->addWidget(makeGifButton());
    actions->addStretch();
    actions->addWidget(close);
    auto* rows = new QVBoxLayout(this);
    rows->addLayout(transport);
    rows->addLayout(actions);

    whileWatching(play_, &QToolButton::clicked,
                  [this] { emulator_.apply([this] { player_->setPlaying(!player_->isPlaying()); }); });
    whileWatching(slider_, &QSlider::sliderPressed,
                  [this] { emulator_.apply([this] { player_->setPlaying(false); }); });
    whileWatching(slider_, &QSlider::valueChanged,
                  [this] { emulator_.apply([this, step = slider_->value()] { player_->seek(step); }); });
    whileWatching(takeOver_, &QToolButton::clicked, [this] {
        const replay::Replay untilHere = player_->soFar();
        stop();
        emit takeOverRequested(untilHere);
    });
    whileWatching(race_, &QToolButton::clicked,
                  [this] { emit raceRequested(replay::Replay(player_->replay())); });
    whileWatching(save, &QToolButton::clicked,
                  [this] { emit saveRequested(replay::Replay(player_->replay())); });
    connect(close, &QToolButton::clicked, this, &ReplayBar::stop);
    connect(&emulator, &emulator::Runner::appChanged, this, [this] {
        if (emulator_.app() == &emulator_.shell())
            stop();
    });
}

ReplayBar::~ReplayBar() {
    if (player_ && emulator_.app() == &*player_)
        emulator_.setApp(nullptr);
}

QToolButton* ReplayBar::makeButton(const QString& text, const QString& hint) {
    auto* button = new QToolButton(this);
    button->setText(text);
    button->setToolTip(hint);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QToolButton* ReplayBar::makeGifButton() {
    QToolButton* button = makeButton(tr("G&IF"), tr("Save a stretch of this replay as an animation"));
    auto* menu = new QMenu(button);
    whileWatching(menu->addAction(tr("&Start the GIF here")), &QAction::triggered, [this] {
        gifFirst_ = player_->position();
        gifLast_ = gifLast_ < gifFirst_ ? player_->replay().steps : gifLast_;
    });
    whileWatching(menu->addAction(tr("&End the GIF here")), &QAction::triggered, [this] {
        gifLast_ = player_->position();
        gifFirst_ = gifFirst_ > gifLast_ ? 0 : gifFirst_;
    });
    QAction* save = menu->addAction(QString());
    whileWatching(save, &QAction::triggered,
                  [this] { emit gifRequested(replay::Replay(player_->replay()), gifFirst_, gifLast_); });
    whileWatching(menu, &QMenu::aboutToShow, [this, save] {
        emulator_.apply([this] { player_->setPlaying(false); });
        save->setText(tr("Save steps %1 to %2 as a &GIF…").arg(gifFirst_).arg(gifLast_));
    });
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void ReplayBar::watch(const replay::Replay& replay) {
    stop();
    emulator_.open(snake::Page::MainMenu);
    pack_ = emulator_.pack();
    race_->setVisible(!script::isGame(pack_.view()));
    player_.emplace(emulator_, pack_.view(), replay, [this] { showPosition(); });
    gifFirst_ = 0;
    gifLast_ = replay.steps;
    player_->setPlaying(true);
    emulator_.setApp(&*player_);
    show();
    resizeWindowBy(sizeHint().height());
}

void ReplayBar::stop() {
    if (!player_)
        return;
    // That signals appChanged(), which comes back here.
    if (emulator_.app() == &*player_)
        return emulator_.setApp(&emulator_.shell());
    hide();
    resizeWindowBy(-addedHeight_);
    player_.reset();
}

void ReplayBar::resizeWindowBy(int height) {
    QWidget& top = *window();
    const bool hasRoom = top.frameGeometry().height() + height <= screen()->availableSize().height();
    const bool resizes = hasRoom && !top.isMaximized() && !top.isFullScreen();
    if (resizes)
        top.resize(top.width(), top.height() + height);
    addedHeight_ = resizes ? height : 0;
}

void ReplayBar::showPosition() {
    // Not at once, since the Player is still handling the key.
    if (player_->isDismissed())
        QTimer::singleShot(0, this, &ReplayBar::stop);
    const int steps = player_->replay().steps;
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(steps);
    slider_->setValue(player_->position());
    position_->setText(u"%1 / %2"_s.arg(player_->position()).arg(steps));
    position_->setMinimumWidth(position_->fontMetrics().horizontalAdvance(u"%1 / %1"_s.arg(steps)));
    play_->setIcon(
        style()->standardIcon(player_->isPlaying() ? QStyle::SP_MediaPause : QStyle::SP_MediaPlay));
    takeOver_->setEnabled(player_->position() < steps || !player_->replay().isOver);
}

} // namespace brick::app
