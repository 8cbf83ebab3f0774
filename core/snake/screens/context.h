#pragma once

#include "core/phone/phone.h"
#include "core/snake/campaign_progress.h"
#include "core/snake/match.h"
#include "core/snake/page.h"
#include "core/snake/snake_playthrough.h"

namespace brick::autopilot {
class Navigator;
}

namespace brick::snake {

/// Snake's own settings. The rest are the phone's.
struct Settings {
    std::uint8_t level = kDefaultLevel;
    Steering steering = Steering::Queued;

    /// The other tags up to 11 are taken.
    static void transfer(auto& fields, auto& settings) {
        fields(6, settings.level);
        fields(10, settings.steering);
    }
    bool isValid() const { return level >= 1 && level <= kLevelCount && steering <= Steering::Original; }

    friend constexpr bool operator==(const Settings&, const Settings&) = default;
};

/// What a designer's preview plays in place of the chosen mode and maze.
struct Trial {
    Setup setup;
    /// If there are any, the demo plays these. They must last as long as the trial.
    std::string_view keys;
};

/// What all screens share.
struct Context {
    explicit Context(Phone& shared) : phone(shared), settings(store(), {Store::Kind::Settings, 1, kAppId}) {}

    const PackView& pack() const { return phone.pack(); }
    Store& store() const { return phone.platform.store(); }

    Rules chosenRules() const { return pack().mode(phone.chosen(AssetKind::Mode)); }
    Maze chosenMaze() const { return pack().maze(phone.chosen(AssetKind::Maze)); }
    CampaignProgress progress() const { return {phone, stage.campaign}; }
    /// The trial's, or else the chosen mode, maze and level.
    Setup chosenSetup() const {
        Setup setup = trial ? trial->setup : Setup{chosenRules(), chosenMaze(), settings->level};
        setup.steering = settings->steering;
        return setup;
    }

    /// Starts a game of the chosen setup, with a fresh seed.
    void startMatch(Ranking ranking) {
        Setup setup = chosenSetup();
        setup.seed = phone.platform.entropy();
        match = Match(Game(setup), ranking);
    }

    /// Tells the phone's observer, if there is one, about the game.
    void report(void (GameObserver::*event)(const Playthrough&)) const {
        if (phone.observer != nullptr)
            (phone.observer->*event)(SnakePlaythrough(pack(), match.game));
    }

    /// Takes effect when the screen that asks has returned.
    void open(Page page) { nextPage = page; }

    Phone& phone;
    StoredSettings<Settings> settings;
    autopilot::Navigator* navigator = nullptr;
    Match match;
    /// Runs the board's timed sprites.
    Millis artClock{};
    std::optional<Trial> trial;
    /// In a designer's preview, no stage is locked.
    bool isPreview = false;
    /// The one that is picked, or being played.
    StagePlace stage;
    /// The stage for which the player has asked for the hint.
    std::optional<StagePlace> hinted;
    /// What the last win of a stage earned.
    int stars = 0;
    std::optional<Page> nextPage;
};

} // namespace brick::snake
