# The player: the core and the look as WebAssembly. ../CMakeLists.txt builds it as a project of its own.
cmake_minimum_required(VERSION 3.25)
project(BrickphonePlayer LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)

include(${root}/core/sources.cmake)
file(GLOB replay_sources CONFIGURE_DEPENDS ${root}/core/replay/*.cpp)
file(GLOB look_sources CONFIGURE_DEPENDS ${root}/emulator/look/*.cpp)

include_directories(${root})
add_compile_options(-Oz -flto -fno-exceptions -fno-rtti -fno-threadsafe-statics -mbulk-memory -mnontrapping-fptoint
    -Wall -Wextra -Wno-missing-field-initializers)

add_library(core_pack OBJECT ${BRICKPHONE_CORE_PACK_SOURCES})
add_library(look OBJECT display.cpp ${look_sources})
# Every picture goes through these loops. All else is built for size.
target_compile_options(look PRIVATE -O2)

# The optimiser makes up calls to these functions after it has dropped those that nothing called.
set_source_files_properties(runtime.cpp PROPERTIES COMPILE_OPTIONS -fno-lto SKIP_UNITY_BUILD_INCLUSION ON)

# add_player(NAME DEFINITION...): NAME.wasm.
function(add_player name)
    add_library(${name}_core OBJECT ${BRICKPHONE_CORE_APP_SOURCES} ${BRICKPHONE_BUILTIN_SOURCE})
    target_compile_definitions(${name}_core PUBLIC ${ARGN})
    add_executable(${name} exports.cpp input.cpp runtime.cpp session.cpp ${replay_sources})
    set_target_properties(${name} PROPERTIES SUFFIX .wasm)
    target_link_libraries(${name} PRIVATE ${name}_core core_pack look)
    target_link_options(${name} PRIVATE -flto -mexec-model=reactor
        LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=262144)
endfunction()

# Only the page of a game carries Lua.
add_player(player BRICKPHONE_WITHOUT_SCRIPTS)
target_sources(player PRIVATE ${BRICKPHONE_WITHOUT_LUA_SOURCES})
if(LUA_SOURCE_DIR)
    brickphone_lua_library(core_lua OBJECT)
    # Lua includes it, though it is given other means. See core/script/sandbox/jump.cpp.
    file(CONFIGURE OUTPUT empty/setjmp.h CONTENT "")
    target_include_directories(core_lua PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/empty)
    add_player(player-lua)
    target_link_libraries(player-lua PRIVATE core_lua)
endif()
