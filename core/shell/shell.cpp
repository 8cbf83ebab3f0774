#include "core/shell/shell.h"

namespace brick {

Shell::Shell(Platform& platform, const PackView& pack, snake::Page first)
    : platform_(platform), snake_(platform, pack, first) {
    followMenu();
}

void Shell::handle(KeyEvent event) {
    front().handle(event);
    followMenu();
}

void Shell::advance(Millis elapsed) {
    front().advance(elapsed);
    followMenu();
}

void Shell::setPack(const PackView& pack) {
    testCard_.reset();
    snake_.setPack(pack);
    followMenu();
}

void Shell::followMenu() {
    if (showsTestCard() && testCard_->isFinished())
        snake_.open(snake::Page::MainMenu);
    if (snake_.page() != snake::Page::TestCard)
        testCard_.reset();
    else if (!testCard_)
        testCard_.emplace(platform_, snake_.pack().font(SpriteRole::MenuFont), snake_.language());
}

} // namespace brick
