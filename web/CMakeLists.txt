add_subdirectory(publisher)

# Never built. It gives clang-tidy and editors the player's sources.
add_library(web_player_sources OBJECT EXCLUDE_FROM_ALL
    player/display.cpp player/exports.cpp player/input.cpp player/session.cpp)
target_link_libraries(web_player_sources PRIVATE core_replay look)

find_program(wasm_compiler NAMES clang++-19 clang++ NO_CACHE)
set(wasm_status "not tried")
if(BRICKPHONE_PORTS AND wasm_compiler)
    # Half a tool chain must not keep the desktop from building, so this needs all of it.
    set(trial ${CMAKE_CURRENT_BINARY_DIR}/trial)
    file(WRITE ${trial}.cpp "#include <new>\nint main() { delete new int; }\n")
    execute_process(COMMAND ${wasm_compiler} --target=wasm32-wasi -fno-exceptions ${trial}.cpp -o ${trial}.wasm
        RESULT_VARIABLE wasm_status OUTPUT_QUIET ERROR_QUIET)
endif()
if(NOT wasm_status EQUAL 0)
    message(STATUS "No web player will be built; scripts/run adds it")
    return()
endif()

include(ExternalProject)
set(player_dir ${CMAKE_CURRENT_BINARY_DIR}/player)
ExternalProject_Add(web_player
    SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/player
    BINARY_DIR ${player_dir}
    CMAKE_ARGS
        --log-level=WARNING
        -DCMAKE_SYSTEM_NAME=Generic
        -DCMAKE_CXX_COMPILER=${wasm_compiler}
        -DCMAKE_CXX_COMPILER_TARGET=wasm32-wasi
        -DCMAKE_CXX_COMPILER_LAUNCHER=$CACHE{CMAKE_CXX_COMPILER_LAUNCHER}
        # The desktop's flags, from the environment, are not for this target.
        -DCMAKE_CXX_FLAGS=
        -DCMAKE_EXE_LINKER_FLAGS=
        -DCMAKE_COMPILE_WARNING_AS_ERROR=${CMAKE_COMPILE_WARNING_AS_ERROR}
        -DBRICKPHONE_BUILTIN_SOURCE=${BRICKPHONE_BUILTIN_SOURCE}
        -DLUA_SOURCE_DIR=${LUA_SOURCE_DIR}
    BUILD_ALWAYS ON
    INSTALL_COMMAND ""
    DEPENDS core)
add_dependencies(ports web_player)
install(FILES ${player_dir}/player.wasm ${player_dir}/player-lua.wasm
    DESTINATION ${CMAKE_INSTALL_DATADIR}/brickphone/web OPTIONAL)
