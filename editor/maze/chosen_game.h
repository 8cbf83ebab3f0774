#pragma once

// What the editor plays and judges.

#include "core/snake/game.h"
#include "editor/document/document.h"

namespace brick::editor {

/// The stage in the editor, or else the first that is played in the chosen maze, if that has tiles.
std::optional<int> chosenStage(const Document& document);
/// None if the pack lacks the stage's maze or its mode.
std::optional<snake::Setup> setupOfStage(const Document& document, int stage);
/// Its own, or else the chosen one.
Palette paletteOfStage(const Document& document, int stage);
/// The chosen stage's game, or else the chosen maze under the chosen mode.
snake::Setup chosenSetup(const Document& document);

/// The same maze with the head in `cell`, facing a way that is open. None unless the cell is plain floor.
std::optional<Maze> startingFrom(Cell cell, Maze maze, const Rules& rules);

} // namespace brick::editor
