#pragma once

#include <cstdint>

namespace brick::snake {

/// The places that one can go to in Snake.
enum class Page : std::uint8_t {
    Title,
    MainMenu,
    /// These three start the match and go on to Play; NewGame asks first if it would end a paused game.
    Continue,
    NewGame,
    NewGameConfirmed,
    /// Plays the match as it stands.
    Play,
    Fireworks,
    GameOver,
    Initials,
    Modes,
    Level,
    Mazes,
    TopScores,
    Instructions,
    /// These two are the phone's: the main menu asks for them, and stays.
    Settings,
    SwitchOff,
    Demo,
    /// The perfect player, where the port has a navigator; elsewhere the demo.
    Perfect,
    Credits,
    /// The list of campaigns, where there are several, and then the stages of one.
    Campaigns,
    Stages,
    /// Leads to the stage's first card. It asks first if it would end a paused game.
    NewStage,
    CardBefore,
    /// Starts the match, and goes on to Play.
    StageStart,
    StageClear,
    CardAfter,
    /// Leads to the next stage, or the ending.
    NextStage,
    OutOfLives,
    Ending
};

} // namespace brick::snake
