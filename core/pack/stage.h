#pragma once

// Stages and campaigns. They refer to other assets by name. `Text` is a string_view into the image on the
// phone, and a QString in the editor.

#include "core/pack/rules.h"

namespace brick {

/// What a stage asks for.
struct Goal {
    /// The values are stored: only append.
    enum class Kind : std::uint8_t { Maze, Eat, Length, Score, Survive };

    Kind kind = Kind::Maze;
    /// Unused when the goal is the maze's own.
    std::uint16_t target = 10;
    /// The most moves allowed; zero for no limit.
    std::uint16_t stepLimit = 0;

    friend constexpr bool operator==(Goal, Goal) = default;
};

struct StageRules {
    std::uint8_t level = 4;
    Goal goal;

    friend constexpr bool operator==(StageRules, StageRules) = default;
};

template <class Text>
struct BasicCard {
    Text text{};
    /// The name of a sprite; may be empty.
    Text picture{};

    bool isEmpty() const { return *this == BasicCard(); }
    friend bool operator==(const BasicCard&, const BasicCard&) = default;
};

template <class Text>
struct BasicStage {
    StageRules rules;
    Text maze{};
    /// Empty for the first mode, the player's own palette, and the pack's music.
    Text mode{};
    Text palette{};
    Text music{};
    BasicCard<Text> before;
    BasicCard<Text> after;
    /// Keys that win with seed 1, as `brickphone run` takes them. They give the par and the hint, so that
    /// the phone needs no solver.
    Text solution{};

    /// Calls `visit(key, text)` in the order in which they are stored.
    static void visitTexts(auto& stage, auto&& visit) {
        visit("maze", stage.maze);
        visit("mode", stage.mode);
        visit("palette", stage.palette);
        visit("music", stage.music);
        visit("text_before", stage.before.text);
        visit("picture_before", stage.before.picture);
        visit("text_after", stage.after.text);
        visit("picture_after", stage.after.picture);
        visit("solution", stage.solution);
    }

    friend bool operator==(const BasicStage&, const BasicStage&) = default;
};

struct CampaignRules {
    /// Zero for no end of them.
    std::uint8_t lives = 5;

    friend constexpr bool operator==(CampaignRules, CampaignRules) = default;
};

template <class Text, class TextList>
struct BasicCampaign {
    CampaignRules rules;
    BasicCard<Text> ending;
    /// Their names, in the order of play. They are stored after the other texts.
    TextList stages{};

    static void visitTexts(auto& campaign, auto&& visit) {
        visit("ending_text", campaign.ending.text);
        visit("ending_picture", campaign.ending.picture);
    }

    friend bool operator==(const BasicCampaign&, const BasicCampaign&) = default;
};

} // namespace brick
