brickphone_library(editor_document SOURCES builtin_assets.cpp document.cpp game_templates.cpp LINKS pack support Qt6::Gui)

set(games ${PROJECT_SOURCE_DIR}/examples/games)
qt_add_resources(editor_document game_templates PREFIX /games BASE ${games}
    FILES ${games}/blank.brick ${games}/marble.brick ${games}/moth.brick)
