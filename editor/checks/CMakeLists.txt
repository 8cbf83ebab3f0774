brickphone_library(editor_checks SOURCES maze_checks.cpp pack_checks.cpp LINKS editor_document)
