#include "emulator/replay/player.h"

#include "core/snake/board_painter.h"
#include "core/snake/match.h"

namespace brick::replay {

Player::Player(Platform& platform, const PackView& pack, Replay replay, std::function<void()> onChange)
    : platform_(platform), pack_(pack), replay_(std::move(replay)), onChange_(std::move(onChange)),
      game_(replay_.start()) {}

void Player::handle(KeyEvent event) {
    constexpr int kLeap = 20;
    if (event.kind == KeyEvent::Kind::Released)
        return;
    if (event.key == Key::Four || event.key == Key::Six) {
        setPlaying(false);
        seek(position() + (event.key == Key::Four ? -1 : 1));
    } else if (event.key == Key::Two || event.key == Key::Eight) {
        seek(position() + (event.key == Key::Eight ? -kLeap : kLeap));
    } else if (event.kind == KeyEvent::Kind::Pressed &&
               (event.key == Key::Navi || event.key == Key::Five || event.key == Key::C)) {
        isDismissed_ = event.key == Key::C;
        setPlaying(!isPlaying() && !isDismissed_);
    }
}

Millis Player::untilNextEvent() const {
    return std::min(untilStep_, tunes_.untilNextTone());
}

void Player::advance(Millis elapsed) {
    sound(elapsed);
    if (!isPlaying() || (untilStep_ -= elapsed) > Millis::zero())
        return;
    replay_.advance(game_);
    untilStep_ = position() < replay_.steps() ? game_.stepTime() : kForever;
    if (const auto event = snake::soundOfLastStep(game_))
        tunes_.playEffect(int(*event));
    sound(Millis::zero());
    onChange_();
}

void Player::sound(Millis elapsed) {
    if (const auto tone = tunes_.advance(elapsed, pack_.eventTunes()))
        platform_.play(*tone);
}

void Player::draw(Canvas& canvas) const {
    snake::drawGame(canvas, pack_, game_);
}

void Player::describe(Scene& scene) const {
    snake::describeGame(scene, game_);
    if (isPlaying())
        scene.stepTime = game_.stepTime();
}

void Player::seek(int position) {
    game_ = replay_.gameAt(std::max(position, 0));
    setPlaying(isPlaying() && position < replay_.steps());
}

void Player::setPlaying(bool plays) {
    if (plays && position() == replay_.steps())
        game_ = replay_.start();
    untilStep_ = plays && replay_.steps() > 0 ? game_.stepTime() : kForever;
    onChange_();
}

} // namespace brick::replay
