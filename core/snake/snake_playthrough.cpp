#include "core/snake/snake_playthrough.h"

#include "core/snake/board_painter.h"
#include "core/snake/step_sound.h"

namespace brick::snake {
namespace {

template <class Content>
std::string_view nameInPack(const PackView& pack, AssetKind kind, Content (PackView::*contentAt)(int) const,
                            const Content& wanted) {
    for (int index = 0; index < pack.count(kind); ++index)
        if ((pack.*contentAt)(index) == wanted)
            return pack.nameOf(kind, index);
    return {};
}

} // namespace

void SnakePlaythrough::handle(KeyEvent event) {
    if (event.kind == KeyEvent::Kind::Pressed)
        game_.press(event.key);
}

void SnakePlaythrough::advance(Millis elapsed) {
    if (game_.isOver() || (waited_ += elapsed) < game_.stepTime())
        return;
    waited_ = {};
    game_.step();
}

void SnakePlaythrough::draw(Canvas& canvas) const {
    drawGame(canvas, pack_, game_);
}

void SnakePlaythrough::describe(Scene& scene) const {
    describeGame(scene, game_);
}

Playthrough::Info SnakePlaythrough::info() const {
    KeySet steeringKeys{0xffff};
    for (const Key key : {Key::Zero, Key::Five, Key::Navi, Key::C})
        steeringKeys.set(key, false);
    return {.app = kAppId,
            .keys = steeringKeys,
            .readsReleases = false,
            .seed = game_.setup().seed,
            .level = game_.setup().level,
            .mode = nameInPack(pack_, AssetKind::Mode, &PackView::mode, game_.rules()),
            .maze = nameInPack(pack_, AssetKind::Maze, &PackView::maze, game_.setup().maze)};
}

Playthrough::Progress SnakePlaythrough::progress() const {
    return {game_.steps(), game_.score(), game_.isOver(), soundOfLastStep(game_)};
}

} // namespace brick::snake
