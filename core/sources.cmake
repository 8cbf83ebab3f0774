# The core's sources, for the desktop build and for the firmware's.

set(BRICKPHONE_CORE_PACK_SOURCES
    engine/crc32.cpp
    engine/font.cpp
    engine/keys.cpp
    engine/machine.cpp
    engine/painter.cpp
    engine/sprite.cpp
    engine/tune.cpp
    engine/tune_player.cpp
    pack/maze.cpp
    pack/pack_view.cpp)

set(BRICKPHONE_CORE_APP_SOURCES
    snake/board_painter.cpp
    snake/game.cpp
    snake/game_storage.cpp
    snake/steering.cpp)

list(TRANSFORM BRICKPHONE_CORE_PACK_SOURCES PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
list(TRANSFORM BRICKPHONE_CORE_APP_SOURCES PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
