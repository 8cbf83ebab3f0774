brickphone_library(editor_maze
    SOURCES generator_panel.cpp maze_editor.cpp maze_edits.cpp maze_generator.cpp maze_overlay.cpp
    LINKS pack editor_grid)
