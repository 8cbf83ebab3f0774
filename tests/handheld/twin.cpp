#include "tests/handheld/twin.h"

#include "device/job.h"

namespace brick::test {
namespace {

using snake::Page;

FakePlatform& likeABoard(FakePlatform& platform, std::uint32_t seed) {
    platform.facts.hasContrast = true;
    platform.facts.hasBrightness = true;
    platform.facts.canSwitchOff = true;
    platform.seed = seed;
    return platform;
}

} // namespace

Twin::Twin(handheld::Board& board, CompiledPack pack, std::uint32_t seed,
           std::function<void(Twin&)> afterMove)
    : board_(board), pack_(std::move(pack)), shell_(likeABoard(platform_, seed), pack_.view()),
      afterMove_(std::move(afterMove)) {
    tell(board_.link().ask(link::Rehearse{seed}));
}

void Twin::tell(Task<QByteArray> request) {
    machine_.present();
    if (problem_)
        return;
    if (const auto answer = runToEnd(std::move(request)); !answer)
        problem_ = answer.problem();
    else if (afterMove_)
        afterMove_(*this);
}

void Twin::setKey(Key key, bool isDown) {
    machine_.setKey(key, isDown);
    tell(board_.link().ask(link::Press{machine_.keysDown()}));
}

void Twin::tap(Key key) {
    setKey(key, true);
    setKey(key, false);
}

void Twin::step() {
    const Millis elapsed = std::min(machine_.untilNextEvent(), Millis(link::Advance::kLongest));
    machine_.advanceExactly(elapsed);
    tell(board_.link().ask(link::Advance{std::uint16_t(elapsed.count())}));
}

void Twin::open(Page page) {
    while (snake().page() != Page::MainMenu || phone().showsSettings)
        tap(Key::C);
    tap(Key::C);
    // A copy finds out where each item leads.
    const auto destination = [this](int item) {
        FakePlatform platform = platform_;
        Shell copy(platform, pack_.view(), Page::MainMenu);
        for (; item > 0; --item)
            copy.handle({Key::Down});
        copy.handle({Key::Navi});
        return copy.phone().showsSettings ? Page::Settings : copy.snake().page();
    };
    for (int item = 0; destination(item) != page; ++item) {
        if (item > 20)
            qFatal("The main menu does not lead to page %d", int(page));
        tap(Key::Down);
    }
    tap(Key::Navi);
}

void Twin::eat(int meals) {
    const snake::Game& game = snake().match().game;
    const int length = game.body().length() + meals;
    for (int steps = 0; game.body().length() < length && !game.isOver(); ++steps) {
        if (steps > 5000)
            qFatal("The snake has not found its food");
        const Cell head = game.body().head();
        const Cell food = *game.food();
        const auto distance = [&](Direction heading) {
            const auto cell = game.position().cellAhead(heading);
            return cell ? std::abs(cell->x() - food.x()) + std::abs(cell->y() - food.y()) : 1000;
        };
        const Direction ahead = game.heading();
        const Direction right = clockwise(ahead);
        const Direction left = clockwise(clockwise(right));
        if (std::min(distance(left), distance(right)) < distance(ahead))
            tap(distance(right) < distance(left) ? Key::Hash : Key::Star);
        while (game.body().head() == head && !game.isOver())
            step();
    }
}

void Twin::crash() {
    const snake::Game& game = snake().match().game;
    while (!game.isOver()) {
        const Cell head = game.body().head();
        tap(Key::Hash);
        while (game.body().head() == head && !game.isOver())
            step();
    }
    while (snake().page() == Page::Play)
        step();
}

void tour(Twin& twin) {
    const auto watch = [&](int events) {
        for (int event = 0; event < events; ++event)
            twin.step();
    };
    watch(60);
    twin.open(Page::Play);
    twin.eat(7);
    twin.crash();
    watch(80);
    for (const Page page : {Page::Modes, Page::Level, Page::Mazes, Page::TopScores, Page::Instructions,
                            Page::Settings, Page::Credits}) {
        twin.open(page);
        for (int item = 0; item < 4; ++item) {
            twin.tap(Key::Down);
            twin.step();
        }
    }
    twin.open(Page::Demo);
    watch(400);
}

} // namespace brick::test
