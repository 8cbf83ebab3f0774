// A game as tagged fields, for a paused game and for the start of a replay.

#include "core/pack/records.h"
#include "core/snake/game.h"

namespace brick::snake {
namespace {

constexpr std::uint8_t kRulesTag = 4;
constexpr std::uint8_t kMazeTag = 5;
constexpr std::uint8_t kBodyTag = 6;
constexpr std::uint8_t kTurnsTag = 18;
constexpr std::uint8_t kGoalTag = 20;
constexpr std::uint8_t kTilesTag = 21;

constexpr Cell kNowhere{0xff};
constexpr std::uint8_t kFatSegment = 4;
constexpr std::uint8_t kBackwardsPatroller = 0x80;
constexpr std::int32_t kFarBeyondPlay = 1 << 30;

bool transferSetup(auto& fields, auto& setup) {
    bool isInRange = true;
    fields(1, setup.level);
    fields(2, setup.steering);
    fields(3, setup.seed);
    fields.block(kRulesTag, [&](auto& bytes) { isInRange &= transfer(bytes, setup.rules); });
    fields.block(kMazeTag, [&](auto& bytes) { isInRange &= transfer(bytes, setup.maze); });
    if (std::same_as<decltype(fields), TagReader&> || setup.goal != Goal() || setup.stage != 0)
        fields(kGoalTag, setup.goal.kind, setup.goal.target, setup.goal.stepLimit, setup.stage);
    return isInRange && setup.goal.kind <= Goal::Kind::Survive && setup.level >= 1 &&
           setup.level <= kLevelCount && setup.steering <= Steering::Original;
}

/// The tail's cell, the length, then a byte for each segment: the way into it, and whether it is fat.
void writeBody(ByteWriter& writer, const Body& body) {
    writer(body.tail().index, std::uint8_t(body.length()));
    body.forEach([&](const Body::Segment& segment) {
        writer(std::uint8_t(int(segment.in) | (segment.isFat ? kFatSegment : 0)));
    });
}

std::optional<Body> readBody(ByteReader& reader, const Board& board) {
    Cell tail;
    std::uint8_t length = 0;
    reader(tail.index, length);
    std::optional<Body> body;
    for (int number = 0; number < length && tail.index < kCellCount; ++number) {
        std::uint8_t segment = 0;
        reader(segment);
        const auto in = Direction(segment & 3);
        if (!body)
            body.emplace(tail, in);
        else if (const auto next = board.step(body->head(), in); next && !body->covers(*next))
            body->move(in, *next, true);
        else
            return std::nullopt;
        if ((segment & kFatSegment) != 0)
            body->swallow();
    }
    return body;
}

/// The members that are not stored as they are held.
struct Flattened {
    Direction heading{};
    std::uint32_t dice = 0;
    Cell food = kNowhere;
    Bonus bonus{kNowhere};
};

} // namespace

template <class Self, class Fields, class Rest>
void Game::transferProgress(Self& game, Fields& fields, Rest& rest) {
    fields(7, game.score_);
    fields(8, game.steps_);
    fields(9, game.foodsEaten_);
    fields(10, game.position_.growth);
    fields(11, game.foodsTowardsBonus_);
    fields(12, game.state_);
    fields(13, game.meal_);
    fields(14, rest.heading);
    fields(15, rest.dice);
    fields(16, rest.food.index);
    fields(17, rest.bonus.cell.index, rest.bonus.width, rest.bonus.picture, rest.bonus.life);
}

// The moves, what the last step did, the food and keys that are left, and a byte for each patroller. A
// patroller takes a cell from the snake, so even the fullest board fits a Record.
void Game::writeTiles(ByteWriter& writer) const {
    writer(position_.moves, std::uint8_t(int(hasExitJustOpened_) | int(hasJustTakenKey_) << 1));
    for (const std::uint32_t word : (position_.placedFood | position_.keys).words)
        writer(word);
    for (const auto [cell, heading] : position_.patrols.all())
        writer(std::uint8_t((isHorizontal(heading) ? cell.x() : cell.y()) |
                            (heading >= Direction::Left ? kBackwardsPatroller : 0)));
}

bool Game::readTiles(ByteReader& reader) {
    std::uint8_t events = 0;
    reader(position_.moves, events);
    hasExitJustOpened_ = (events & 1) != 0;
    hasJustTakenKey_ = (events & 2) != 0;
    CellSet left;
    for (std::uint32_t& word : left.words)
        reader(word);
    const CellSet taken = (position_.placedFood | position_.keys) - left;
    position_.placedFood = position_.placedFood - taken;
    position_.keys = position_.keys - taken;
    Patrols moved;
    for (const auto [start, heading] : position_.patrols.all()) {
        std::uint8_t byte = 0;
        reader(byte);
        const int along = byte & ~kBackwardsPatroller;
        const Point at = isHorizontal(heading) ? Point{along, start.y()} : Point{start.x(), along};
        if (!kBoardBounds.contains(at))
            return false;
        moved.add({Cell::at(at.x, at.y), byte == along ? heading : opposite(heading)});
    }
    position_.patrols = moved;
    return position_.moves >= 0 && position_.moves < kFarBeyondPlay;
}

void Game::write(TagWriter& fields) const {
    transferSetup(fields, setup_);
    fields.block(kBodyTag, [&](ByteWriter& writer) { writeBody(writer, body()); });
    const Flattened rest{heading(), dice_.state(), food_.value_or(kNowhere),
                         bonus_.value_or(Bonus{kNowhere})};
    transferProgress(*this, fields, rest);
    for (std::uint8_t tag = kTurnsTag; const Direction turn : turns_.waiting())
        fields(tag++, turn);
    if (setup_.countsMoves())
        fields.block(kTilesTag, [this](ByteWriter& writer) { writeTiles(writer); });
}

std::optional<Game> Game::read(TagReader& fields) {
    Setup setup;
    if (!transferSetup(fields, setup))
        return std::nullopt;
    Game game(setup);
    std::optional<Body> body;
    bool hasValidTiles = !setup.countsMoves();
    fields.block(kBodyTag, [&](ByteReader& reader) { body = readBody(reader, game.board()); });
    fields.block(kTilesTag, [&](ByteReader& reader) { hasValidTiles = game.readTiles(reader); });
    if (!body || !hasValidTiles)
        return std::nullopt;
    Flattened rest;
    transferProgress(game, fields, rest);
    game.position_.body = *body;
    game.position_.isExitOpen = game.opensExit();

    game.turns_.point(Direction(int(rest.heading) & 3));
    for (const int tag : {int(kTurnsTag), kTurnsTag + 1})
        fields.block(tag, [&](ByteReader& reader) {
            std::uint8_t turn = 0;
            reader(turn);
            game.turns_.push(Direction(turn & 3));
        });
    game.dice_ = Dice(setup.rules.dice, rest.dice);
    game.food_ = rest.food == kNowhere ? std::nullopt : std::optional(rest.food);
    game.bonus_ = rest.bonus.cell == kNowhere ? std::nullopt : std::optional(rest.bonus);
    // A field from a newer version would change how the game goes on.
    const bool isWhole = fields.isOk() && !fields.hasUnknownFields();
    return isWhole && game.isValid() ? std::optional(game) : std::nullopt;
}

Record Game::save() const {
    return Record::of([this](TagWriter& fields) { write(fields); });
}

std::optional<Game> Game::load(const Record& record) {
    TagReader fields = record.fields();
    return read(fields);
}

bool Game::isValid() const {
    const auto isFree = [this](int index) { return index < kCellCount && isVacant(Cell::number(index)); };
    const bool hasValidBonus = !bonus_ || (bonus_->width >= 1 && bonus_->width <= 2 && bonus_->life > 0 &&
                                           bonus_->life <= rules().bonusLife && isFree(bonus_->cell.index) &&
                                           isFree(bonus_->cell.index + bonus_->width - 1));
    return position_.isValid() && (!food_ || isFree(food_->index)) && hasValidBonus && state_ <= State::Won &&
           meal_ <= Meal::Bonus && score_ >= 0 && score_ < kFarBeyondPlay && steps_ >= 0 &&
           steps_ < kFarBeyondPlay;
}

} // namespace brick::snake
