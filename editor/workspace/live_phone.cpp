#include "editor/workspace/live_phone.h"

#include "editor/widgets/actions.h"
#include "emulator/lcd/lcd_widget.h"

#include <QFocusEvent>

namespace brick::editor {

using snake::Page;

LivePhone::LivePhone(Document& document, const emulator::Preferences& preferences)
    : PhoneWidget(preferences), document_(document), options_(preferences),
      emulator_(store_, document.compiled(), Page::Demo) {
    setAccessibleName(tr("Live phone"));
    setStatusTip(tr("The real game, with your changes. Click it and steer to take over."));
    setView(emulator::View::Closeup);
    setSource(&emulator_);
    setTrial(false);
    connect(&document, &Document::changed, this, &LivePhone::follow);
    connect(&document, &Document::selectionChanged, this, &LivePhone::follow);
}

LivePhone::~LivePhone() {
    setSource(nullptr);
}

void LivePhone::takeAfter(const emulator::Emulator& player) {
    emulator_.changeTraits([&](Platform::Traits& traits) { traits = player.traits(); });
    emulator_.changeSettings([&](snake::Settings& settings) { settings = player.snake().settings(); });
}

void LivePhone::setTrial(bool isTrial) {
    isTrial_ = isTrial;
    setSilent(!isTrial);

    // Tab passes the phone by, since it would keep the keys that it is given.
    setFocusPolicy(isTrial ? Qt::StrongFocus : Qt::ClickFocus);
    follow();
    open(isTrial ? Page::NewGame : showcase_);
}

QWidget* LivePhone::makeMagnifier() {
    auto* lcd = new emulator::LcdWidget;
    lcd->setAccessibleName(tr("Enlarged screen"));
    const auto showLook = [this, lcd] { lcd->setLook(emulator_.palette(), options_.options().lcd); };
    connect(&emulator_, &emulator::Emulator::lightChanged, lcd, showLook);
    connect(&emulator_, &emulator::Emulator::frameChanged, lcd, [this, lcd](const Canvas& frame) {
        if (lcd->isVisible())
            lcd->setFrame(frame, emulator_.scene());
    });
    showLook();
    return lcd;
}

void LivePhone::sound(Tone tone) {
    const bool isMuted = options_.options().isMuted;
    if (isMuted || emulator_.volume() == 0)
        showHint(this, tr("The sound is off. Turn it on in the Game menu of the Play page."));
    buzzer_.setMuted(isMuted);
    buzzer_.setVolume(emulator_.volume());
    buzzer_.play(tone);
    emit sounded(tone);
}

void LivePhone::showEvent(QShowEvent* event) {
    follow();
    emulator_.setSpeed(1);
    PhoneWidget::showEvent(event);
}

void LivePhone::hideEvent(QHideEvent* event) {
    emulator_.setSpeed(0);
    PhoneWidget::hideEvent(event);
}

void LivePhone::focusOutEvent(QFocusEvent* event) {
    PhoneWidget::focusOutEvent(event);
    if (!isTrial_ && emulator_.snake().page() != showcase_)
        open(showcase_);
}

Page LivePhone::showcase() const {
    if (document_.current().kind != AssetKind::Sprite)
        return Page::Demo;
    switch (document_.chosen<SpriteArt>().content.role) {
    case SpriteRole::Title:
        return Page::Title;
    case SpriteRole::Fireworks:
        return Page::Fireworks;
    case SpriteRole::MenuFont:
        return Page::MainMenu;
    case SpriteRole::LargeFont:
        return Page::TopScores;
    default:
        return Page::Demo;
    }
}

void LivePhone::follow() {
    const snake::Spotlight spotlight{.mode = document_.chosenIndex(AssetKind::Mode),
                                     .maze = document_.chosenIndex(AssetKind::Maze),
                                     .palette = document_.chosenIndex(AssetKind::Palette),
                                     .personality = document_.chosenIndex(AssetKind::Personality)};
    if (emulator_.pack().image().constData() != document_.compiled().image().constData())
        emulator_.setPack(document_.compiled());
    emulator_.changeSnake([&](snake::SnakeApp& snake) { snake.setSpotlight(spotlight); });
    if (std::exchange(showcase_, showcase()) != showcase() && !isTrial_)
        open(showcase_);
}

void LivePhone::open(Page page) {
    emulator_.changeSnake([page](snake::SnakeApp& snake) { snake.open(page); });
}

} // namespace brick::editor
