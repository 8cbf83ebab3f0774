// A game as tagged fields, for a paused game and for the start of a replay.

#include "core/pack/records.h"
#include "core/snake/game.h"

namespace brick::snake {
namespace {

enum GameTag : std::uint8_t { kRulesTag = 4, kMazeTag = 5, kBodyTag = 6, kTurnsTag = 18 };

constexpr Cell kNowhere{0xff};
constexpr std::uint8_t kFatSegment = 4;

bool transferSetup(auto& fields, auto& setup) {
    bool isInRange = true;
    fields(1, setup.level);
    fields(2, setup.steering);
    fields(3, setup.seed);
    fields.block(kRulesTag, [&](auto& bytes) { isInRange &= transfer(bytes, setup.rules); });
    fields.block(kMazeTag, [&](auto& bytes) { isInRange &= transfer(bytes, setup.maze); });
    return isInRange && setup.level >= 1 && setup.level <= kLevelCount && setup.steering <= Steering::Original;
}

/// The tail's cell, the length, then a byte for each segment: the way into it, and whether it is fat.
void writeBody(ByteWriter& writer, const Body& body) {
    writer(body.tail().index, std::uint8_t(body.length()));
    body.forEach([&](const Body::Segment& segment) {
        writer(std::uint8_t(int(segment.in) | (segment.isFat ? kFatSegment : 0)));
    });
}

std::optional<Body> readBody(ByteReader& reader) {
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
        else if (body->covers(wrappedNeighbour(body->head(), in)))
            return std::nullopt;
        else
            body->move(in, true);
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

void Game::write(TagWriter& fields) const {
    transferSetup(fields, setup_);
    fields.block(kBodyTag, [&](ByteWriter& writer) { writeBody(writer, body()); });
    const Flattened rest{heading(), dice_.state(), food_.value_or(kNowhere), bonus_.value_or(Bonus{kNowhere})};
    transferProgress(*this, fields, rest);
    for (std::uint8_t tag = kTurnsTag; const Direction turn : turns_.waiting())
        fields(tag++, turn);
}

std::optional<Game> Game::read(TagReader& fields) {
    Setup setup;
    std::optional<Body> body;
    fields.block(kBodyTag, [&](ByteReader& reader) { body = readBody(reader); });
    if (!transferSetup(fields, setup) || !body)
        return std::nullopt;

    Game game(setup);
    Flattened rest;
    transferProgress(game, fields, rest);
    game.position_.body = *body;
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
    constexpr std::int32_t kFarBeyondPlay = 1 << 30;
    return position_.isValid() && (!food_ || isFree(food_->index)) && hasValidBonus && state_ <= State::Won &&
           meal_ <= Meal::Bonus && score_ >= 0 && score_ < kFarBeyondPlay && steps_ >= 0 && steps_ < kFarBeyondPlay;
}

} // namespace brick::snake
