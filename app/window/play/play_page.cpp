#include "app/window/play/play_page.h"

#include "app/window/play/hint_panel.h"
#include "app/window/play/phone_notices.h"
#include "support/theme/theme.h"

#include <QGridLayout>
#include <QScreen>
#include <QtMath>

#include <numeric>

namespace brick::app {

using namespace emulator;

PlayPage::PlayPage(Preferences& preferences, const Emulator& emulator, QWidget* parent)
    : QWidget(parent), preferences_(preferences), emulator_(emulator), grid_(new QGridLayout(this)),
      phone_(new PhoneWidget(preferences)), hints_(new HintPanel(phone_)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(0);
    grid_->addWidget(phone_, 0, 0);
    grid_->setRowStretch(0, 1);
    grid_->setColumnStretch(0, 1);
    setFocusProxy(phone_);

    connect(&preferences, &Preferences::changed, this, &PlayPage::applyPreferences);
    connect(phone_, &PhoneWidget::laidOut, this, &PlayPage::placeTexts);
    // Tied to the hints, since the emulator can still signal while the page's other children are deleted.
    const auto follow = [this] { followSituation(); };
    connect(phone_, &PhoneWidget::sourceChanged, hints_, follow);
    connect(&emulator, &Runner::frameChanged, hints_, follow);
    connect(&emulator, &Runner::keysChanged, hints_, follow);
    connect(&emulator, &Runner::appChanged, hints_, follow);
    phone_->setView(preferences.options().view);
    applyPreferences();
}

PhoneNotices& PlayPage::notices() {
    if (notices_ == nullptr) {
        notices_ = new PhoneNotices(phone_);
        connect(notices_, &PhoneNotices::shownChanged, hints_, &HintPanel::setCovered);
        placeTexts();
    }
    return *notices_;
}

void PlayPage::announce(const QString& message) {
    notices().announce(message);
}

void PlayPage::chooseView(View view) {
    phone_->setView(view);
    preferences_.change([view](Options& options) { options.view = view; });
    emit viewChosen();
}

void PlayPage::setPace(Pace pace) {
    pace_ = pace;
    followSituation();
}

void PlayPage::setFullScreen(bool isFullScreen) {
    if (std::exchange(isFullScreen_, isFullScreen) == isFullScreen)
        return;
    setPalette(isFullScreen ? theme::palette(true) : QPalette());
    applyPreferences();
}

Situation PlayPage::situation() const {
    Situation now{.pace = pace_, .isFullScreen = isFullScreen_, .usesGamepad = phone_->input().usesGamepad()};
    // Of a mirrored handheld, nothing is known.
    if (phone_->source() != &emulator_ || emulator_.app() == nullptr)
        return now;
    now.activity = emulator_.app()->activity();
    now.softKey = emulator_.phone().softKey;
    const bool isSnakesMainMenu = now.activity == Activity::Menu &&
                                  !script::isGame(emulator_.pack().view()) &&
                                  emulator_.snake().page() == snake::Page::MainMenu;
    now.isAtTop = isSnakesMainMenu || now.activity == Activity::Title || now.activity == Activity::PauseMenu;
    return now;
}

void PlayPage::showPart(QWidget& part, Qt::Edge edge) {
    if (added_.contains(&part))
        return;
    if (edge == Qt::BottomEdge)
        grid_->addWidget(&part, 1, 0);
    else
        grid_->addWidget(&part, 0, 1, 2, 1);
    QWidget& top = *window();
    const QRect desktop = screen()->availableGeometry();
    const QSize wanted =
        edge == Qt::BottomEdge ? QSize(0, part.sizeHint().height()) : QSize(part.sizeHint().width(), 0);
    const bool isResizable = top.isVisible() && !top.isMaximized() && !top.isFullScreen();
    const QSize added =
        isResizable ? wanted.boundedTo(desktop.size() - top.frameSize()).expandedTo({0, 0}) : QSize(0, 0);
    added_[&part] = added;
    top.resize(top.size() + added);
    part.show();
    emit grew();
}

void PlayPage::hidePart(QWidget& part) {
    if (!added_.contains(&part))
        return;
    if (part.isAncestorOf(window()->focusWidget()))
        setFocus();
    part.hide();
    grid_->removeWidget(&part);
    QWidget& top = *window();
    if (const QSize added = added_.take(&part); isVisible() && !top.isMaximized() && !top.isFullScreen())
        top.resize(top.size() - added);
}

QSize PlayPage::addedSize() const {
    return std::accumulate(added_.begin(), added_.end(), QSize(0, 0));
}

void PlayPage::applyPreferences() {
    const Options& options = preferences_.options();
    phone_->setPresentation({.view = phone_->presentation().view,
                             .showsHints = options.showsHints,
                             .showsPad = options.showsPad,
                             .showsNotices = true,
                             .isFullScreen = isFullScreen_});
    showHints();
}

void PlayPage::followSituation() {
    if (situation() != hinted_)
        showHints();
}

void PlayPage::showHints() {
    hinted_ = situation();
    hints_->setHints(hintsFor(hinted_, preferences_.options()));
    // Even with no hints, a phone at another speed says so.
    hints_->setVisible(preferences_.options().showsHints || pace_ != Pace::Normal);
}

void PlayPage::placeTexts() {
    constexpr int kHeadingHeight = 28;
    const PhoneLayout& parts = phone_->parts();
    if (parts.hints.isEmpty()) {
        hints_->setShape(HintPanel::Shape::Heading);
        hints_->setGeometry(0, phone_->height() - kHeadingHeight, phone_->width(), kHeadingHeight);
    } else {
        hints_->setShape(parts.hasHintColumn ? HintPanel::Shape::Card : HintPanel::Shape::Strip);
        hints_->setGeometry(toLogical(parts.hints));
    }
    if (notices_ != nullptr)
        notices_->setArea(toLogical(parts.notices));
}

QRect PlayPage::toLogical(const QRect& pixels) const {
    const qreal ratio = phone_->devicePixelRatioF();
    return {QPoint(qCeil(pixels.x() / ratio), qCeil(pixels.y() / ratio)), pixels.size() / ratio};
}

} // namespace brick::app
