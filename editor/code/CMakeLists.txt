brickphone_library(editor_code
    SOURCES
        code_view.cpp
        completion.cpp
        find_bar.cpp
        game_panel.cpp
        help.cpp
        indenting.cpp
        live_game.cpp
        lua_highlighter.cpp
        lua_tokens.cpp
        manual_view.cpp
        script_editor.cpp
        script_error.cpp
    LINKS core_replay editor_widgets Qt6::Concurrent)

# These pages of the manual are also the editor's help.
set(docs ${PROJECT_SOURCE_DIR}/docs)
qt_add_resources(editor_code game_manual PREFIX /editor BASE ${docs} FILES ${docs}/games.md ${docs}/lua.md ${docs}/tutorial.md)
