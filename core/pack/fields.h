#pragma once

// The one list of each record's values, with their keys and ranges. The JSON file, the compiled image and
// the editor's forms are all visitors of it. A visitor has:
//
//   number(key, value, lowest, highest)
//   choice(key, value, names)       value is an enum that indexes names
//   colour(key, value)
//
// The fields of the first release are stored in this order, without tags, so never move or remove one. A new
// field takes an AddedField for its key and may go anywhere. It is stored only when it differs
// from its default, so packs, score tables and saved games that do not use it keep their bytes.

#include "core/engine/palette.h"
#include "core/pack/cube_design.h"
#include "core/pack/personality.h"
#include "core/pack/stage.h"

#include <concepts>
#include <span>
#include <type_traits>

namespace brick {

struct AddedField {
    constexpr operator const char*() const { return key; }

    /// From 1 within its record, and never used again.
    std::uint8_t tag;
    const char* key;
    /// The value under which the game is as it was before the field came.
    int absent;
};

using ChoiceNames = std::span<const char* const>;

/// `Record`, const or not.
template <class Candidate, class Record>
concept MaybeConst = std::same_as<std::remove_const_t<Candidate>, Record>;

inline constexpr std::array kEdgesNames{"wrap", "deadly"};
inline constexpr std::array kDiceNames{"phone", "xorshift"};
inline constexpr std::array kBonusTriggerNames{"never", "count", "chance"};
inline constexpr std::array kBonusShapeNames{"creature", "packet"};
inline constexpr std::array kBonusClockNames{"steps", "milliseconds"};
inline constexpr std::array kSchemeNames{"none", "light", "dark"};
inline constexpr std::array kColouringNames{"monochrome", "coloured"};
inline constexpr std::array kGoalNames{"maze", "eat", "length", "score", "survive"};
inline constexpr std::array kLevelPaceKeys{"level_1_pace", "level_2_pace", "level_3_pace",
                                           "level_4_pace", "level_5_pace", "level_6_pace",
                                           "level_7_pace", "level_8_pace", "level_9_pace"};

constexpr void visitFields(MaybeConst<Rules> auto& rules, auto&& visitor) {
    visitor.choice("edges", rules.edges, kEdgesNames);
    visitor.number("start_length", rules.startLength, 1, 100);
    visitor.number("grace_ms", rules.graceMs, 0, 2000);
    visitor.choice("dice", rules.dice, kDiceNames);
    visitor.number(AddedField{1, "shutter_moves", kDefaultShutterMoves}, rules.shutterMoves, 1, 100);
    visitor.number("step_ms", rules.stepMs, 20, 2000);
    visitor.number("speed_up_ms", rules.speedUpMs, 0, 100);
    visitor.number("fastest_step_ms", rules.fastestStepMs, 20, 2000);
    for (int level = 0; level < kLevelCount; ++level)
        visitor.number(kLevelPaceKeys[level], rules.levelPace[level], 20, 2000);
    visitor.number("food_points", rules.foodPoints, 0, 1000);
    visitor.number("food_points_per_level", rules.foodPointsPerLevel, 0, 100);
    visitor.choice("bonus_trigger", rules.bonusTrigger, kBonusTriggerNames);
    visitor.number("bonus_foods", rules.bonusFoods, 1, 100);
    visitor.choice("bonus_shape", rules.bonusShape, kBonusShapeNames);
    visitor.choice("bonus_clock", rules.bonusClock, kBonusClockNames);
    visitor.number("bonus_life", rules.bonusLife, 1, 60000);
    visitor.number("bonus_blink", rules.bonusBlink, 0, 60000);
    visitor.number("bonus_points", rules.bonusPoints, 0, 1000);
    visitor.number("bonus_points_per_level", rules.bonusPointsPerLevel, 0, 100);
    visitor.number("bonus_points_per_count", rules.bonusPointsPerCount, 0, 100);
    visitor.number("bonus_growth", rules.bonusGrowth, 0, 10);
}

constexpr void visitFields(MaybeConst<Palette> auto& palette, auto&& visitor) {
    visitor.colour("ink", palette.ink);
    visitor.colour("paper", palette.paper);
    visitor.colour("gap", palette.gap);
    visitor.colour("backlight", palette.backlight);
    visitor.number("ghosting", palette.ghosting, 0, 200);
    visitor.number("gap_strength", palette.gapStrength, 0, 100);
    visitor.number("shadow", palette.shadow, 0, 100);
    visitor.choice("scheme", palette.scheme, kSchemeNames);
    visitor.choice("colouring", palette.colouring, kColouringNames);
    visitor.colour("food", palette.accent);
    visitor.colour("bonus", palette.secondAccent);
    visitor.colour("head", palette.gradientStart);
    visitor.colour("tail", palette.gradientEnd);
    visitor.colour(AddedField{1, "exit", 0}, palette.spots[0]);
    visitor.colour(AddedField{2, "key", 0}, palette.spots[1]);
    visitor.colour(AddedField{3, "portal", 0}, palette.spots[2]);
    visitor.colour(AddedField{4, "one_way", 0}, palette.spots[3]);
    visitor.colour(AddedField{5, "shutter", 0}, palette.spots[4]);
    visitor.colour(AddedField{6, "patroller", 0}, palette.spots[5]);
    visitor.number("rainbow", palette.rainbow, 0, 100);
    visitor.number("glow", palette.glow, 0, 100);
    visitor.number("traces", palette.traces, 0, 100);
}

constexpr void visitFields(MaybeConst<Personality> auto& personality, auto&& visitor) {
    visitor.number("hunger", personality.hunger, 0, 100);
    visitor.number("straightness", personality.straightness, 0, 100);
    visitor.number("caution", personality.caution, 0, 100);
    visitor.number("shyness", personality.shyness, 0, 100);
    visitor.number("greed", personality.greed, 0, 100);
    visitor.number("whim", personality.whim, 0, 100);
}

constexpr void visitFields(MaybeConst<CubeDesign> auto& cube, auto&& visitor) {
    visitor.colour("head_colour", cube.head);
    visitor.colour("tail_colour", cube.tail);
    visitor.colour("dot_colour", cube.dot);
    visitor.number("drift", cube.drift, 0, 100);
    visitor.number("move_ms", cube.moveMs, 40, 1000);
    visitor.number("winning_length", cube.winningLength, 3, 64);
    visitor.number("personality", cube.personality, 1, 50);
}

constexpr void visitFields(MaybeConst<StageRules> auto& stage, auto&& visitor) {
    visitor.number("level", stage.level, 1, kLevelCount);
    visitor.choice("goal", stage.goal.kind, kGoalNames);
    visitor.number("target", stage.goal.target, 1, 9999);
    visitor.number("step_limit", stage.goal.stepLimit, 0, 9999);
}

constexpr void visitFields(MaybeConst<CampaignRules> auto& campaign, auto&& visitor) {
    visitor.number("lives", campaign.lives, 0, 9);
}

} // namespace brick
