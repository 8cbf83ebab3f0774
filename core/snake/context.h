#pragma once

#include "core/engine/language.h"
#include "core/engine/tune_player.h"
#include "core/snake/match.h"
#include "core/snake/settings.h"

namespace brick::autopilot {
class Navigator;
}

namespace brick::snake {

/// The places that one can go to on the phone.
enum class Page : std::uint8_t {
    Title,
    MainMenu,
    /// These three start the match and go on to Play; NewGame asks first if it would drop a paused game.
    Continue,
    NewGame,
    NewGameUnasked,
    /// Plays the match as it stands.
    Play,
    Fireworks,
    GameOver,
    Modes,
    Level,
    Mazes,
    TopScores,
    Instructions,
    Settings,
    Colours,
    Volume,
    Vibration,
    Steering,
    Contrast,
    Language,
    Personalities,
    Demo,
    /// The perfect player, where the port has a navigator; elsewhere the demo.
    Perfect,
    TestCard,
    Credits
};

/// What a designer is working on, as indices into the pack. It stands in for the player's own choices, and
/// makes every game casual.
struct Spotlight {
    int mode = 0;
    int maze = 0;
    int palette = 0;
    int personality = 0;

    friend constexpr bool operator==(Spotlight, Spotlight) = default;
};

/// Follows the games that a person plays, for a port that records them.
class GameObserver {
public:
    /// Play begins or goes on from `match`, which may be anywhere in a game.
    virtual void began(const Match& match) = 0;
    virtual void stepped(const Match& match) = 0;
    /// The match has taken its place in the top scores, if any.
    virtual void ended(const Match& match) = 0;
    /// The match has been stored as the paused game.
    virtual void paused(const Match& match) = 0;

protected:
    ~GameObserver() = default;
};

/// What all screens share.
class Context {
public:
    Context(Platform& port, const PackView& content);

    const PackView& pack() const { return pack_; }
    void setPack(const PackView& pack);
    const Settings& settings() const { return settings_; }
    /// Stores and applies them.
    void changeSettings(const Settings& settings);
    const std::optional<Spotlight>& spotlight() const { return spotlight_; }
    void setSpotlight(const std::optional<Spotlight>& spotlight);
    /// Hands the platform its volume and light, and finds the language.
    void applySettings() { tryOut(settings_); }
    /// The same for settings that are only being looked at. Leaving the page undoes it.
    void tryOut(const Settings& settings);

    /// The index of the mode, maze, palette or personality in force.
    int chosen(AssetKind kind) const;
    /// A game of the chosen mode, maze and level, with a fresh seed.
    Setup newSetup() const;

    const Font& menuFont() const { return pack_.font(SpriteRole::MenuFont); }
    const Language& language() const { return *language_; }
    /// Not called translate(), which lupdate would take for Qt's.
    std::string_view localised(std::string_view english) const { return language()(english); }

    void playEffect(TuneEvent event);
    void playMusic(TuneEvent event, TunePlayer::Repeat repeat = TunePlayer::Repeat::Once);
    void vibrate(Millis length) const;

    /// Takes effect when the screen that asks has returned.
    void open(Page page) { nextPage = page; }

    Platform& platform;
    GameObserver* observer = nullptr;
    autopilot::Navigator* navigator = nullptr;
    Match match;
    TunePlayer tunes;
    std::optional<Page> nextPage;

private:
    int paletteIndex(const Settings& settings) const;

    PackView pack_;
    Settings settings_;
    std::optional<Spotlight> spotlight_;
    std::array<char, 4> storedLanguage_ = settings_.language;
    const Language* language_ = nullptr;
};

} // namespace brick::snake
