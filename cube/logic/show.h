#pragma once

#include "cube/logic/game.h"

namespace brick {
namespace cube {

/// One game after another, as frames of light. It is a value: a copy gives the same frames from there on.
class Show {
public:
    enum class Scene : uint8_t { Birth, Play, Death, Victory };

    /// How long a player keeps the snake after their last key.
    static constexpr uint16_t kSteeredFrames = 8000 / kFrameMs;

    Show(const Settings& settings, uint32_t seed) : settings_(settings), game_(seed) {}

    /// Lets kFrameMs pass.
    void advance();
    void draw(Frame& frame) const;

    /// The game goes on, and the colours drift afresh from those given.
    void setSettings(const Settings& settings);
    /// Takes the snake over. It then goes straight on, and waits where its way is blocked.
    void steer(Direction direction);

    const Settings& settings() const { return settings_; }
    const Game& game() const { return game_; }
    Scene scene() const { return scene_; }
    bool isSteered() const { return steeredFrames_ > 0; }

private:
    void begin(Scene scene);
    void nextMove();
    void easeDot();

    /// How far the move has come, out of 255.
    uint8_t progress() const;
    /// How far down the body a segment is, out of 255. It grows smoothly during a move.
    uint8_t placeOf(uint8_t segment) const;
    Hsv colourAt(uint8_t place) const;
    Hsv drifted(Hsv colour) const;

    void drawSnake(Frame& frame, uint8_t share) const;
    void drawDeath(Frame& frame) const;
    void drawVictory(Frame& frame) const;

    Settings settings_;
    Game game_;
    Scene scene_ = Scene::Birth;
    /// Frames into the scene, or in play into the move.
    uint8_t age_ = 0;
    uint8_t clock_ = 0;
    uint16_t hueTurn_ = 0;
    /// The dot as it is seen, which outlasts the game's while it fades.
    Cell dotCell_ = 0;
    uint8_t dotShare_ = 0;
    uint8_t dotRipeness_ = 0;
    uint16_t steeredFrames_ = 0;
    Direction wanted_ = Direction::Up;
};

} // namespace cube
} // namespace brick
