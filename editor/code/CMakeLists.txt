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
        script_editor.cpp
        script_error.cpp
    LINKS core_replay editor_manual Qt6::Concurrent)
