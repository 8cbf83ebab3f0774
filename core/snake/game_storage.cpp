// A game as bytes, for a paused game that outlives the program.

#include "core/pack/records.h"
#include "core/snake/game.h"

namespace brick::snake {
namespace {

constexpr std::uint8_t kNowhere = 0xff;
constexpr std::uint8_t kFatSegment = 4;

bool transferSetup(auto& archive, auto& setup) {
    archive(setup.level, setup.steering, setup.seed);
    return transfer(archive, setup.rules) && transfer(archive, setup.maze) && setup.level >= 1 &&
           setup.level <= kLevelCount && setup.steering <= Steering::Original;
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

} // namespace

bool writeSetup(ByteWriter& writer, const Setup& setup) {
    return transferSetup(writer, setup);
}

bool readSetup(ByteReader& reader, Setup& setup) {
    return transferSetup(reader, setup);
}

template <class Self, class Archive>
void Game::transferProgress(Self& game, Archive& archive) {
    archive(game.score_, game.steps_, game.foodsEaten_, game.position_.growth, game.foodsTowardsBonus_,
            game.state_, game.meal_);
}

void Game::write(ByteWriter& writer) const {
    writeSetup(writer, setup_);
    writeBody(writer, position_.body);
    transferProgress(*this, writer);
    const Bonus bonus = bonus_.value_or(Bonus{Cell{kNowhere}});
    writer(heading(), dice_.state(), food_.value_or(Cell{kNowhere}).index, bonus.cell.index, bonus.width,
           bonus.picture, bonus.life);
}

std::optional<Game> Game::read(ByteReader& reader) {
    Setup setup;
    if (!readSetup(reader, setup))
        return std::nullopt;
    const auto body = readBody(reader);
    Game game(setup);
    transferProgress(game, reader);
    Direction heading{};
    std::uint32_t dice = 0;
    Cell food;
    Bonus bonus;
    reader(heading, dice, food.index, bonus.cell.index, bonus.width, bonus.picture, bonus.life);
    if (!body || !reader.isOk() || heading > Direction::Up)
        return std::nullopt;

    game.position_.body = *body;
    game.turns_.point(heading);
    game.dice_ = Dice(setup.rules.dice, dice);
    game.food_ = food.index == kNowhere ? std::nullopt : std::optional(food);
    game.bonus_ = bonus.cell.index == kNowhere ? std::nullopt : std::optional(bonus);
    return game.isSound() ? std::optional(game) : std::nullopt;
}

bool Game::isSound() const {
    const auto isFree = [this](int index) { return index < kCellCount && isVacant(Cell::number(index)); };
    const bool hasSoundBonus = !bonus_ || (bonus_->width >= 1 && bonus_->width <= 2 && bonus_->life > 0 &&
                                           bonus_->life <= rules().bonusLife && isFree(bonus_->cell.index) &&
                                           isFree(bonus_->cell.index + bonus_->width - 1));
    constexpr std::int32_t kFarBeyondPlay = 1 << 30;
    return position_.isValid() && (!food_ || isFree(food_->index)) && hasSoundBonus && state_ <= State::Won &&
           meal_ <= Meal::Bonus && score_ >= 0 && score_ < kFarBeyondPlay && steps_ >= 0 &&
           steps_ < kFarBeyondPlay;
}

} // namespace brick::snake
