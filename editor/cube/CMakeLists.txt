brickphone_library(editor_cube SOURCES cube_editor.cpp LINKS cube_host cube_view editor_forms)
