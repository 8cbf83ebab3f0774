# The core's sources, for the desktop build and for the firmware's.

set(BRICKPHONE_CORE_PACK_SOURCES
    engine/crc32.cpp
    engine/font.cpp
    engine/keys.cpp
    engine/machine.cpp
    engine/painter.cpp
    engine/sprite.cpp
    engine/tint.cpp
    engine/tune.cpp
    engine/tune_player.cpp
    link/framing.cpp
    pack/board.cpp
    pack/pack_view.cpp
    snake/game.cpp
    snake/position.cpp
    snake/stage_setup.cpp
    snake/steering.cpp)

set(BRICKPHONE_CORE_APP_SOURCES
    phone/menu_parts.cpp
    phone/phone.cpp
    phone/settings.cpp
    shell/shell.cpp
    snake/autopilot/circuit.cpp
    snake/autopilot/demo_snake.cpp
    snake/autopilot/perfect_player.cpp
    snake/autopilot/reach.cpp
    snake/autopilot/survivor.cpp
    snake/board_painter.cpp
    snake/campaign_progress.cpp
    snake/game_storage.cpp
    snake/paused_game.cpp
    snake/scores.cpp
    snake/screens/bars_screen.cpp
    snake/screens/demo_screen.cpp
    snake/screens/hint.cpp
    snake/screens/list_screen.cpp
    snake/screens/menus.cpp
    snake/screens/text_screens.cpp
    snake/screens/perfect_screen.cpp
    snake/screens/play_screen.cpp
    snake/screens/scores_screen.cpp
    snake/screens/stage_picker.cpp
    snake/screens/stage_screens.cpp
    snake/screens/timed_screens.cpp
    snake/snake_playthrough.cpp
    snake/screens/snake_app.cpp
    snake/step_sound.cpp
    storage/migrations.cpp
    testcard/test_card.cpp)

list(TRANSFORM BRICKPHONE_CORE_PACK_SOURCES PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
list(TRANSFORM BRICKPHONE_CORE_APP_SOURCES PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
