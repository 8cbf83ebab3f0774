#include "editor/workspace/live_phone.h"

#include "editor/maze/chosen_game.h"
#include "editor/widgets/actions.h"
#include "emulator/lcd/lcd_widget.h"

#include <QFocusEvent>

namespace brick::editor {

using snake::Page;

LivePhone::LivePhone(Document& document, const emulator::Preferences& preferences)
    : PhoneWidget(preferences), document_(document), options_(preferences),
      emulator_(store_, document.compiled(), Page::Demo),
      game_(emulator_, [this](const auto& change) { emulator_.apply(change); }) {
    setAccessibleName(tr("Live phone"));
    setStatusTip(tr("The real game, with your changes. Click it and steer to take over."));
    setView(emulator::View::Closeup);
    setSource(&emulator_);
    setTrial(false);
    connect(&document, &Document::changed, this, &LivePhone::follow);
    connect(&document, &Document::selectionChanged, this, &LivePhone::follow);
    connect(&game_, &LiveGame::lightSet, this,
            [this](bool isLit) { emulator_.shell().phone().setLit(isLit); });
    // Keys that were played in one game mean nothing in another.
    connect(&document, &Document::fileChanged, this, [this] {
        if (runsGame() && document_.history().count() == 0)
            restartGame();
    });
}

LivePhone::~LivePhone() {
    setSource(nullptr);
    emulator_.setApp(nullptr);
}

void LivePhone::takeAfter(const emulator::Emulator& player) {
    emulator_.changeTraits([&](Platform::Traits& traits) { traits = player.traits(); });
    emulator_.changeSettings([&](PhoneSettings& settings) { settings = player.phone().settings(); });
    emulator_.change([&](Shell& shell) {
        shell.snake().changeSettings(
            [&](snake::Settings& settings) { settings = player.snake().settings(); });
    });
    follow();
}

void LivePhone::setTrial(bool isTrial) {
    isTrial_ = isTrial;
    if (!isTrial)
        trialMaze_.reset();
    setSilent(!isTrial);

    // Tab passes the phone by, since it would keep the keys that it is given.
    setFocusPolicy(isTrial ? Qt::StrongFocus : Qt::ClickFocus);
    follow();
    if (runsGame()) {
        if (isTrial)
            restartGame();
    } else if (const auto place = placeInCampaign(); place && isTrial) {
        // A stage is played with its cards, and leads on to the next.
        emulator_.change([&](Shell& shell) { shell.snake().setStage(*place); });
        emulator_.open(Page::CardBefore);
    } else {
        emulator_.open(isTrial && showcase_ != Page::Stages ? Page::NewGame : showcase_);
    }
}

std::optional<snake::StagePlace> LivePhone::placeInCampaign() const {
    const Assets<Campaign>& campaigns = document_.pack().campaigns;
    for (int index = 0; index < campaigns.size() && document_.current().kind == AssetKind::Stage; ++index)
        if (const auto place = campaigns[index].content.stages.indexOf(document_.chosen<Stage>().name);
            place >= 0)
            return snake::StagePlace{index, int(place)};
    return std::nullopt;
}

void LivePhone::watch(const QString& keys) {
    watched_ = chosenSetup(document_);
    keys_ = keys.toStdString();
    follow();
    emulator_.open(Page::Demo);
}

std::optional<snake::Trial> LivePhone::trialFor(snake::Setup setup, int playersLevel) {
    const auto stage = chosenStage(document_);
    if (watched_ != setup) {
        watched_.reset();
        const std::string_view stored =
            stage ? document_.compiled().view().stage(*stage).solution : std::string_view();
        keys_ = parOf(setup, stored) && !trialMaze_ ? stored : std::string_view();
    }
    if (!stage && !watched_ && !trialMaze_)
        return std::nullopt;
    setup.maze = trialMaze_.value_or(setup.maze);
    setup.level = stage ? setup.level : playersLevel;
    return snake::Trial{setup, keys_};
}

void LivePhone::restartGame() {
    emulator_.apply([this] { game_.restart(); });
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
    whileHidden_.reset();
    PhoneWidget::showEvent(event);
}

void LivePhone::hideEvent(QHideEvent* event) {
    whileHidden_ = emulator_.hold();
    PhoneWidget::hideEvent(event);
}

void LivePhone::focusOutEvent(QFocusEvent* event) {
    PhoneWidget::focusOutEvent(event);
    setSilent(!isTrial_);
    if (!isTrial_ && !runsGame() && emulator_.snake().page() != showcase_)
        emulator_.open(showcase_);
}

void LivePhone::focusInEvent(QFocusEvent* event) {
    PhoneWidget::focusInEvent(event);
    setSilent(!isTrial_ && !runsGame());
}

Page LivePhone::showcase() const {
    if (document_.current().kind == AssetKind::Campaign)
        return Page::Stages;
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
        return Page::GameOver;
    default:
        return Page::Demo;
    }
}

void LivePhone::follow() {
    if (emulator_.pack().image().constData() != document_.compiled().image().constData())
        emulator_.setPack(document_.compiled());
    const bool isAnother = std::exchange(showcase_, showcase()) != showcase();
    const std::string keysBefore = keys_;
    emulator_.change([this](Shell& shell) {
        for (const AssetKind kind :
             {AssetKind::Mode, AssetKind::Maze, AssetKind::Palette, AssetKind::Personality})
            shell.phone().choose(
                kind, std::clamp(document_.chosenIndex(kind), 0, shell.phone().pack().count(kind) - 1));
        shell.snake().setTrial(trialFor(chosenSetup(document_), shell.snake().settings().level));
        if (showcase_ == Page::Stages && !isTrial_)
            shell.snake().setStage({document_.current().index});
        shell.snake().setPreview(isTrial_ ? Page::Demo : showcase_);
        shell.snake().followEdits();
    });
    if (isGame(document_.pack())) {
        if (!runsGame())
            emulator_.setApp(&game_);
        emulator_.apply([this] { game_.follow(document_.compiled()); });
    } else if (runsGame()) {
        emulator_.open(showcase_);
        game_.clear();
    } else if ((isAnother || (keys_ != keysBefore && showcase_ == Page::Demo)) && !isTrial_) {
        emulator_.open(showcase_);
    }
}

} // namespace brick::editor
