#include "core/snake/step_sound.h"

#include "core/snake/tile_art.h"

namespace brick::snake {
namespace {

std::optional<TuneEvent> soundOfTiles(const Game& game) {
    const Position& position = game.position();
    const Board& board = game.board();
    const Tiles& tiles = game.setup().maze.tiles;
    const Cell head = game.body().head();
    if (game.hasJustTakenKey())
        return position.keys.isEmpty() && !tiles.cellsOf(Tile::Door).isEmpty() ? TuneEvent::Door
                                                                               : TuneEvent::Key;
    if (const auto behind = board.adjoining(head, opposite(game.heading()));
        behind && isPortal(board.tileAt(*behind)))
        return TuneEvent::Portal;
    if (wayOf(board.tileAt(head)))
        return TuneEvent::OneWay;
    bool isClosing = false;
    tiles.forEach(
        [&](Cell cell, Tile tile) { isClosing = isClosing || (isShutter(tile) && !position.isShut(cell)); });
    if (isClosing &&
        position.untilShuttersMove() == std::min<int>(kShutterWarningMoves, position.shutterMoves))
        return TuneEvent::Shutter;
    for (const Direction side : kDirections)
        if (const auto next = board.step(head, side); next && position.patrols.cells().contains(*next))
            return TuneEvent::Patroller;
    return std::nullopt;
}

} // namespace

std::optional<TuneEvent> soundOfLastStep(const Game& game) {
    if (game.isOver())
        return game.state() == Game::State::Won ? TuneEvent::Win : TuneEvent::Crash;
    if (game.hasExitJustOpened())
        return TuneEvent::Exit;
    if (game.meal() != Game::Meal::None)
        return game.meal() == Game::Meal::Food ? TuneEvent::Eat : TuneEvent::Bonus;
    const bool hasMoved = game.state() == Game::State::Playing && game.moves() > 0;
    return hasMoved && game.board().hasTiles() ? soundOfTiles(game) : std::nullopt;
}

} // namespace brick::snake
