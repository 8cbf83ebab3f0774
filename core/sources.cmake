# The core's sources, for the desktop build and for the firmware's.

set(BRICKPHONE_CORE_PACK_SOURCES
    engine/crc32.cpp
    engine/font.cpp
    engine/keys.cpp
    engine/machine.cpp
    engine/painter.cpp
    engine/small_font.cpp
    engine/sprite.cpp
    engine/tint.cpp
    engine/tune.cpp
    engine/tune_player.cpp
    link/framing.cpp
    pack/board.cpp
    pack/builtin_texts.cpp
    pack/pack_view.cpp
    snake/game.cpp
    snake/position.cpp
    snake/stage_setup.cpp
    snake/steering.cpp
    storage/migrations.cpp
    storage/score_list.cpp)

set(BRICKPHONE_CORE_APP_SOURCES
    phone/initials_editor.cpp
    phone/list_view.cpp
    phone/menu_parts.cpp
    phone/phone.cpp
    phone/scores_view.cpp
    phone/settings.cpp
    phone/title_line.cpp
    script/game.cpp
    script/game_menu.cpp
    script/game_store.cpp
    script/script_app.cpp
    script/text_page.cpp
    script/voice.cpp
    shell/settings_app.cpp
    shell/settings_menu.cpp
    shell/shell.cpp
    snake/autopilot/circuit.cpp
    snake/autopilot/demo_snake.cpp
    snake/autopilot/perfect_player.cpp
    snake/autopilot/reach.cpp
    snake/autopilot/short_cuts.cpp
    snake/autopilot/survivor.cpp
    snake/board_painter.cpp
    snake/campaign_progress.cpp
    snake/game_storage.cpp
    snake/paused_game.cpp
    snake/scores.cpp
    snake/screens/demo_screen.cpp
    snake/screens/hint.cpp
    snake/screens/level_screen.cpp
    snake/screens/list_screen.cpp
    snake/screens/menus.cpp
    snake/screens/perfect_screen.cpp
    snake/screens/play_screen.cpp
    snake/screens/scores_screen.cpp
    snake/screens/snake_app.cpp
    snake/screens/stage_picker.cpp
    snake/screens/stage_screens.cpp
    snake/screens/text_screens.cpp
    snake/screens/timed_screens.cpp
    snake/snake_playthrough.cpp
    snake/step_sound.cpp
    testcard/test_card.cpp)

set(BRICKPHONE_LUA_SOURCES script/api/saved_data.cpp script/sandbox/arena.cpp)
set(BRICKPHONE_WITHOUT_LUA_SOURCES ${BRICKPHONE_LUA_SOURCES} script/without_lua.cpp)
list(APPEND BRICKPHONE_LUA_SOURCES
    script/api/any_size_shapes.cpp
    script/api/api.cpp
    script/api/binding.cpp
    script/api/keys_api.cpp
    script/api/map_api.cpp
    script/api/phone_api.cpp
    script/api/screen_api.cpp
    script/lua/lua_build.cpp
    script/sandbox/jump.cpp
    script/sandbox/maths.cpp
    script/sandbox/printing.cpp
    script/sandbox/sandbox.cpp)

list(TRANSFORM BRICKPHONE_CORE_PACK_SOURCES PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
list(TRANSFORM BRICKPHONE_CORE_APP_SOURCES PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
list(TRANSFORM BRICKPHONE_LUA_SOURCES PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
list(TRANSFORM BRICKPHONE_WITHOUT_LUA_SOURCES PREPEND ${CMAKE_CURRENT_LIST_DIR}/)

# brickphone_lua_library(NAME STATIC|OBJECT): Lua from LUA_SOURCE_DIR and its API, or else what says that they are missing.
function(brickphone_lua_library name type)
    if(NOT LUA_SOURCE_DIR)
        add_library(${name} ${type} ${BRICKPHONE_WITHOUT_LUA_SOURCES})
        return()
    endif()
    add_library(${name} ${type} ${BRICKPHONE_LUA_SOURCES})
    target_include_directories(${name} SYSTEM PRIVATE ${LUA_SOURCE_DIR})
    # A fused multiply and add would round differently.
    target_compile_options(${name} PRIVATE -ffp-contract=off)
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    set_source_files_properties(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/script/lua/lua_build.cpp
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
