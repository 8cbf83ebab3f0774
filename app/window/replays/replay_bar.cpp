#include "app/window/replays/replay_bar.h"

#include "app/window/replays/seek_slider.h"
#include "support/literals.h"
#include "support/theme/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace brick::app {

namespace {

QIcon playIcon(bool isPlaying, const QWidget& widget) {
    constexpr int kSize = 16;
    QPixmap pixmap(QSize(kSize, kSize) * widget.devicePixelRatioF());
    pixmap.setDevicePixelRatio(widget.devicePixelRatioF());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(widget.palette().highlightedText());
    if (isPlaying)
        painter.drawRects(QList<QRect>{{4, 3, 3, 10}, {9, 3, 3, 10}});
    else
        painter.drawPolygon(QPolygon({{4, 2}, {14, 8}, {4, 14}}));
    painter.end();
    return pixmap;
}

} // namespace

template <typename Sender, typename Signal>
void ReplayBar::whileWatching(Sender* sender, Signal signal, const std::function<void()>& action) {
    connect(sender, signal, this, [this, action] {
        if (player_)
            action();
    });
}

ReplayBar::ReplayBar(emulator::Emulator& emulator, PlayPage& page)
    : QWidget(&page), emulator_(emulator), page_(page),
      play_(makeButton(tr("Play or pause"), tr("Play or pause"))),
      takeOver_(makeButton(tr("Take over"), tr("Play on from this step yourself"))), slider_(new SeekSlider),
      position_(theme::makeMutedLabel()) {
    setAutoFillBackground(true);
    theme::setPrimary(*play_);
    position_->setWordWrap(false);
    position_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    slider_->setAccessibleName(tr("Step"));
    slider_->setFocusPolicy(Qt::NoFocus);
    race_ = makeButton(tr("Race"), tr("Play the same game against this one's ghost"));
    save_ = makeButton(tr("Save…"), tr("Save this replay to share it"));
    clip_ = makeButton(tr("GIF…"), tr("Save a stretch of this replay as a clip"));
    more_ = makeButton(tr("More"), {});
    more_->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(more_);
    more_->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (QToolButton* button : extras())
            menu->addAction(button->text(), button, &QToolButton::click)->setEnabled(button->isEnabled());
    });
    QToolButton* close = makeButton(tr("Close"), tr("Leave the replay"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(theme::kGap, theme::kGap / 2, theme::kGap, theme::kGap / 2);
    row->addWidget(play_);
    row->addWidget(slider_, 1);
    row->addWidget(position_);
    for (QToolButton* button : {race_, takeOver_, save_, clip_, more_, close}) {
        button->setAutoRaise(true);
        row->addWidget(button);
    }

    whileWatching(play_, &QToolButton::clicked,
                  [this] { emulator_.apply([this] { player_->setPlaying(!player_->isPlaying()); }); });
    // A drag holds the replay still, and it plays on from where the slider is let go.
    connect(slider_, &QSlider::sliderPressed, this, [this] { whileDragging_ = emulator_.hold(); });
    connect(slider_, &QSlider::sliderReleased, this, [this] { whileDragging_.reset(); });
    whileWatching(slider_, &QSlider::valueChanged,
                  [this] { emulator_.apply([this, step = slider_->value()] { player_->seek(step); }); });
    connect(takeOver_, &QToolButton::clicked, this, &ReplayBar::takeOver);
    connect(clip_, &QToolButton::clicked, this, &ReplayBar::clipRequested);
    whileWatching(race_, &QToolButton::clicked,
                  [this] { emit raceRequested(replay::Replay(player_->replay())); });
    whileWatching(save_, &QToolButton::clicked,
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

QList<QToolButton*> ReplayBar::extras() const {
    if (script::isGame(pack_.view()))
        return {takeOver_, save_, clip_};
    return {race_, takeOver_, save_, clip_};
}

void ReplayBar::fitExtras() {
    // For the slider, the count of steps and the buttons that always show.
    constexpr int kKeptWidth = 380;
    const QList<QToolButton*> offered = extras();
    int wanted = kKeptWidth;
    for (const QToolButton* button : offered)
        wanted += button->sizeHint().width() + layout()->spacing();
    const bool isRoomy = wanted <= width();
    for (QToolButton* button : {race_, takeOver_, save_, clip_})
        button->setVisible(isRoomy && offered.contains(button));
    more_->setVisible(!isRoomy);
}

void ReplayBar::resizeEvent(QResizeEvent* /*event*/) {
    if (player_)
        fitExtras();
}

void ReplayBar::watch(const replay::Replay& replay) {
    stop();
    emulator_.open(snake::Page::MainMenu);
    pack_ = emulator_.pack();
    player_.emplace(emulator_, pack_.view(), replay, [this] { showPosition(); });
    showsPlaying_.reset();
    player_->setPlaying(true);
    emulator_.setApp(&*player_);
    page_.showPart(*this, Qt::BottomEdge);
    fitExtras();
}

void ReplayBar::stop() {
    if (!player_)
        return;
    // That signals appChanged(), which comes back here.
    if (emulator_.app() == &*player_)
        return emulator_.setApp(&emulator_.shell());
    whileDragging_.reset();
    page_.hidePart(*this);
    player_.reset();
}

void ReplayBar::pause() {
    if (player_)
        emulator_.apply([this] { player_->setPlaying(false); });
}

void ReplayBar::takeOver() {
    if (!player_ || !takeOver_->isEnabled())
        return;
    const replay::Replay untilHere = player_->soFar();
    stop();
    emit takeOverRequested(untilHere);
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
    if (std::exchange(showsPlaying_, player_->isPlaying()) != player_->isPlaying())
        play_->setIcon(playIcon(player_->isPlaying(), *this));
    takeOver_->setEnabled(player_->position() < steps || !player_->replay().isOver);
}

} // namespace brick::app
