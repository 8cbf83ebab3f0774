#pragma once

#include "core/engine/machine.h"
#include "core/pack/builtin.h"
#include "core/shell/shell.h"
#include "tests/support/fake_platform.h"

namespace brick::test {

/// The key that heads for `goal`, without being blocked if it can help it.
inline Key keyTowards(const snake::Game& game, Cell goal) {
    constexpr std::array kKeys{Key::Six, Key::Eight, Key::Four, Key::Two};
    const auto distance = [&](Direction direction) {
        const auto cell = game.position().cellAhead(direction);
        return cell ? std::abs(cell->x() - goal.x()) + std::abs(cell->y() - goal.y()) : kCellCount;
    };
    const std::array choices{game.heading(), clockwise(game.heading()), anticlockwise(game.heading())};
    return kKeys[int(*std::ranges::min_element(choices, {}, distance))];
}

/// The bonus comes first.
inline Key keyTowardsFood(const snake::Game& game) {
    return keyTowards(game, game.bonus() ? game.bonus()->cell : game.food().value_or(Cell()));
}

/// The whole phone on a FakePlatform, with a clock that the test turns.
struct TestPhone {
    explicit TestPhone(snake::Page first = snake::Page::MainMenu, const FakePlatform& port = {},
                       const PackView& pack = openBuiltinPack())
        : platform(port), shell(platform, pack, first) {}

    snake::SnakeApp& snake() { return shell.snake(); }
    const snake::Game& game() { return snake().match().game; }
    snake::Page page() { return snake().page(); }

    void tap(Key key, int times = 1) {
        for (; times > 0; --times) {
            machine.setKey(key, true);
            machine.setKey(key, false);
        }
    }

    /// Presses the digits' own keys, where tap() is an arrow for 2, 4, 6 and 8.
    void type(std::string_view digits) {
        for (const char digit : digits)
            for (const bool isDown : {true, false})
                machine.setKey(Key(digit - '0'), isDown, true);
    }

    void wait(int milliseconds) { machine.advanceExactly(Millis(milliseconds)); }
    void step(int steps = 1) {
        // The beat before a new game is no step.
        if (shell.activity() == Activity::Ready && !game().position().countsMoves)
            machine.step();
        for (; steps > 0; --steps)
            machine.advanceExactly(game().stepTime());
    }

    void eat(int foods) {
        for (foods += game().foodsEaten(); game().foodsEaten() < foods && !game().isOver(); step())
            tap(keyTowardsFood(game()));
    }

    void crash() {
        for (; !game().isOver(); step())
            tap(Key::Hash);
    }

    void openSetting(SettingsPage page) {
        shell.open(snake::Page::Settings);
        const SettingsMenu list(shell.phone(), shell.script() != nullptr ? nullptr : &snake(),
                                SettingsPage::List);
        for (int item = 0; item < list.size && list.destination(item) != page; ++item)
            tap(Key::Down);
        tap(Key::Navi);
    }

    /// These change a setting by one place, as a player would.
    void set(SettingsPage page, Key direction) {
        openSetting(page);
        tap(direction);
        tap(Key::Navi);
    }
    void set(snake::Page page, Key direction) {
        shell.open(page);
        tap(direction);
        tap(Key::Navi);
    }

    const Canvas& frame() {
        machine.present();
        return platform.frame;
    }

    FakePlatform platform;
    Shell shell;
    Machine machine{shell, platform};
};

} // namespace brick::test
