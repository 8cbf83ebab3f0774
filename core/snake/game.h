#pragma once

#include "core/pack/stage.h"
#include "core/snake/dice.h"
#include "core/snake/position.h"
#include "core/snake/steering.h"
#include "core/storage/record.h"

namespace brick::snake {

/// Marks the records and replays that are Snake's.
inline constexpr std::uint8_t kAppId = 0;

/// With the keys pressed before each step, this decides a whole game.
struct Setup {
    Rules rules;
    Maze maze;
    std::uint8_t level = kDefaultLevel;
    Steering steering = Steering::Queued;
    std::uint32_t seed = 1;
    Goal goal{};
    /// Names the stage of a campaign that is being played; zero for none.
    std::uint32_t stage = 0;

    bool countsMoves() const { return maze.hasTiles() || goal != Goal() || stage != 0; }
    /// Whether the game is won by filling the board, as it is without an exit, placed food or a goal.
    bool isOpenEnded() const {
        return goal.kind == Goal::Kind::Maze && maze.tiles.cellsOf(Tile::Exit).isEmpty() &&
               maze.tiles.cellsOf(Tile::Food).isEmpty();
    }

    friend constexpr bool operator==(const Setup&, const Setup&) = default;
};

struct Bonus {
    /// The left one, if it covers two.
    Cell cell;
    std::uint8_t width = 1;
    std::uint8_t picture = 0;
    /// In the unit of the rules' bonusClock.
    std::int32_t life = 0;

    constexpr bool covers(Cell other) const {
        return other.index >= cell.index && other.index < cell.index + width;
    }

    friend constexpr bool operator==(Bonus, Bonus) = default;
};

/// The rules of Snake, step by step. A plain value that knows nothing of clocks, pictures or sounds.
class Game {
public:
    enum class State : std::uint8_t { Playing, Blocked, Dead, Won };
    enum class Meal : std::uint8_t { None, Food, Bonus };

    explicit Game(const Setup& setup = {});

    void press(Key key) { turns_.press(key); }
    /// Sets the next step's direction outright, dropping any waiting turns.
    void point(Direction direction) { turns_.point(direction); }
    void dropWaitingTurns() { turns_.point(heading()); }
    /// Does nothing once the game is over.
    void step();

    /// Carries on under other rules or in another maze, as a designer edits them. False, with nothing
    /// changed, if the snake could not lie there, or if either maze has tiles.
    bool adopt(const Rules& rules, const Maze& maze);

    const Setup& setup() const { return setup_; }
    const Rules& rules() const { return setup_.rules; }
    State state() const { return state_; }
    bool isOver() const { return state_ == State::Dead || state_ == State::Won; }
    int score() const { return score_; }
    /// Blocked steps included.
    int steps() const { return steps_; }
    int foodsEaten() const { return foodsEaten_; }
    /// Blocked tries left out. Goals and pars count these. Zero unless the setup countsMoves().
    int moves() const { return position_.moves; }
    /// What the goal still needs, in its own unit; zero for the maze's own.
    int leftOfGoal() const;
    bool hasRandomFood() const { return !hasPlacedFood_; }
    bool hasExit() const { return hasExit_; }
    /// Whether the last step opened it.
    bool hasExitJustOpened() const { return hasExitJustOpened_; }
    /// Whether the last step took one.
    bool hasJustTakenKey() const { return hasJustTakenKey_; }
    /// What the last step ate.
    Meal meal() const { return meal_; }
    /// The wait before the next step.
    Millis stepTime() const;

    const Position& position() const { return position_; }
    const Board& board() const { return position_.board; }
    const Body& body() const { return position_.body; }
    /// The direction of the last step or blocked try.
    Direction heading() const { return turns_.heading(); }
    std::optional<Cell> food() const { return food_; }
    const std::optional<Bonus>& bonus() const { return bonus_; }
    /// All that decides where the coming food and bonuses fall, for telling games apart.
    std::uint64_t luck() const { return std::uint64_t(dice_.state()) << 8 | foodsTowardsBonus_; }
    /// The steps or whole seconds that the bonus has left.
    int countdown() const;

    Record save() const;
    /// None if it is damaged, or from a newer version.
    static std::optional<Game> load(const Record& record);
    /// The same within a record that has other fields too, whose tags start at 100.
    void write(TagWriter& fields) const;
    static std::optional<Game> read(TagReader& fields);

    friend bool operator==(const Game&, const Game&) = default;

private:
    bool isVacant(Cell cell) const { return position_.isVacant(cell); }
    Millis pace() const;
    void eatOrAgeBonus();
    void eatFood();
    void movePatrollers();
    bool opensExit() const;
    bool hasWon() const;
    void writeTiles(ByteWriter& writer) const;
    bool readTiles(ByteReader& reader);
    void placeFood();
    void considerBonus();
    bool isValid() const;
    template <class Self, class Fields, class Rest>
    static void transferProgress(Self& game, Fields& fields, Rest& rest);

    Setup setup_;
    Position position_;
    TurnQueue turns_;
    Dice dice_;
    std::optional<Cell> food_;
    std::optional<Bonus> bonus_;
    std::int32_t score_ = 0;
    std::int32_t steps_ = 0;
    std::uint16_t foodsEaten_ = 0;
    std::uint8_t foodsTowardsBonus_ = 0;
    State state_ = State::Playing;
    Meal meal_ = Meal::None;
    bool hasPlacedFood_;
    bool hasExit_;
    bool hasExitJustOpened_ = false;
    bool hasJustTakenKey_ = false;
};

} // namespace brick::snake
