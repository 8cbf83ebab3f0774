#pragma once

#include "core/engine/machine.h"
#include "core/shell/shell.h"
#include "handheld/host/board.h"
#include "support/compiled_pack.h"
#include "tests/support/fake_platform.h"

namespace brick::test {

/// The desktop's core and a board, given the same pack, seed, keys and time.
class Twin {
public:
    /// The board must hold `pack` and no settings. `afterMove` is called when both have moved.
    Twin(handheld::Board& board, CompiledPack pack, std::uint32_t seed,
         std::function<void(Twin&)> afterMove = {});

    void setKey(Key key, bool isDown);
    void tap(Key key);
    /// Both go to the desktop's next event, or a second on.
    void step();
    /// From the title or the main menu.
    void open(snake::Page page);
    /// Eats this often, and stops.
    void eat(int meals);
    /// Turns into itself until the game is over and its score is in.
    void crash();

    const Canvas& frame() const { return machine_.frame(); }
    const Shell& shell() const { return shell_; }
    const Phone& phone() const { return shell_.phone(); }
    const snake::SnakeApp& snake() const { return shell_.snake(); }
    FakePlatform& platform() { return platform_; }
    /// The first request that failed, after which only the desktop moves.
    const std::optional<Problem>& problem() const { return problem_; }

private:
    void tell(Task<QByteArray> request);

    handheld::Board& board_;
    CompiledPack pack_;
    FakePlatform platform_;
    Shell shell_;
    Machine machine_{shell_, platform_};
    std::function<void(Twin&)> afterMove_;
    std::optional<Problem> problem_;
};

/// Goes through every page of the phone, playing a game and watching the demo on the way.
void tour(Twin& twin);

} // namespace brick::test
