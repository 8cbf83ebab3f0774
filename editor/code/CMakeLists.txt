brickphone_library(editor_code
    SOURCES
        code_view.cpp
        completion.cpp
        find_bar.cpp
        game_panel.cpp
        live_game.cpp
        lua_highlighter.cpp
        script_editor.cpp
    LINKS core_replay editor_widgets Qt6::Concurrent)

# The manual's page is also the editor's help.
qt_add_resources(editor_code lua_reference PREFIX /editor BASE ${PROJECT_SOURCE_DIR}/docs FILES ${PROJECT_SOURCE_DIR}/docs/lua.md)
