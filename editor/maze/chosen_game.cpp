#include "editor/maze/chosen_game.h"

#include "core/snake/stage_setup.h"
#include "pack/checks/stage_checks.h"

namespace brick::editor {

std::optional<int> chosenStage(const Document& document) {
    if (document.current().kind == AssetKind::Stage)
        return document.current().index;
    // These two are edited to see what they do, so no stage may stand in for them.
    if (document.current().kind == AssetKind::Mode || document.current().kind == AssetKind::Personality)
        return std::nullopt;
    return stageOfMaze(document.compiled().view(), document.chosenIndex(AssetKind::Maze));
}

std::optional<snake::Setup> setupOfStage(const Document& document, int stage) {
    const PackView& view = document.compiled().view();
    return snake::setupOf(view, view.stage(stage));
}

Palette paletteOfStage(const Document& document, int stage) {
    const PackView& view = document.compiled().view();
    const auto own = view.find(AssetKind::Palette, view.stage(stage).palette);
    return own ? view.palette(*own) : document.chosenPalette();
}

snake::Setup chosenSetup(const Document& document) {
    if (const auto stage = chosenStage(document))
        if (const auto setup = setupOfStage(document, *stage))
            return *setup;
    return {document.chosenRules(), document.chosenMaze()};
}

std::optional<Maze> startingFrom(Cell cell, Maze maze, const Rules& rules) {
    if (maze.walls.contains(cell) || maze.tiles[cell] != Tile::Floor)
        return std::nullopt;
    maze.start = cell;
    for (int turns = 0; turns < 4 && !snake::Position::atStart(maze, rules).cellAhead(maze.heading); ++turns)
        maze.heading = clockwise(maze.heading);
    return maze;
}

} // namespace brick::editor
