brickphone_library(editor_map SOURCES map_editor.cpp LINKS editor_grid editor_sprite)
