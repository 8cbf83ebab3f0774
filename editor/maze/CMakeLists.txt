brickphone_library(editor_maze
    SOURCES
        chosen_game.cpp generator_panel.cpp maze_art.cpp maze_editor.cpp maze_edits.cpp maze_generator.cpp
        maze_overlay.cpp tile_bar.cpp
    LINKS pack solver editor_grid)
