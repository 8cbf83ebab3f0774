#include "core/replay/player.h"

namespace brick::replay {

Player::Player(Platform& platform, const PackView& pack, Replay replay, std::function<void()> onChange)
    : platform_(platform), pack_(pack), replay_(std::move(replay)), playback_(replay_, pack),
      onChange_(std::move(onChange)) {}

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

void Player::advance(Millis elapsed) {
    advanceTunes(elapsed);
    voice_.advance(elapsed);
    if (!isPlaying() || (untilStep_ -= elapsed) > Millis::zero())
        return;
    playback_.step();
    untilStep_ = position() < replay_.steps ? playback_.game().untilNextEvent() : kForever;
    if (const auto event = playback_.game().progress().sound)
        tunes_.playEffect(int(*event));
    if (const script::Game* game = script::asScriptGame(playback_.game()); game != nullptr && isPlaying())
        voice_.follow(game->world());
    else
        voice_.stop();
    advanceTunes(Millis::zero());
    onChange_();
}

void Player::advanceTunes(Millis elapsed) {
    if (const auto tone = tunes_.advance(elapsed, pack_.eventTunes()))
        platform_.play(*tone);
}

void Player::describe(Scene& scene) const {
    playback_.game().describe(scene);
    if (isPlaying())
        scene.stepTime = playback_.game().untilNextEvent();
}

void Player::seek(int position) {
    playback_.seek(position);
    setPlaying(isPlaying() && position < replay_.steps);
}

void Player::setPlaying(bool plays) {
    voice_.stop();
    if (plays && position() == replay_.steps)
        playback_.seek(0);
    untilStep_ = plays && replay_.steps > 0 ? playback_.game().untilNextEvent() : kForever;
    onChange_();
}

} // namespace brick::replay
