#The player : the core and the look as WebAssembly.../ CMakeLists.txt builds it as a project of its own.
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
add_library(core OBJECT ${BRICKPHONE_CORE_APP_SOURCES} ${BRICKPHONE_BUILTIN_SOURCE})
add_library(look OBJECT display.cpp ${look_sources})
# Every picture goes through these loops. All else is built for size.
target_compile_options(look PRIVATE -O2)

add_executable(player exports.cpp input.cpp runtime.cpp session.cpp ${replay_sources})
# The optimiser makes up calls to these functions after it has dropped those that nothing called.
set_source_files_properties(runtime.cpp PROPERTIES COMPILE_OPTIONS -fno-lto SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(player PROPERTIES SUFFIX .wasm)
target_link_libraries(player PRIVATE core core_pack look)
target_link_options(player PRIVATE -flto -mexec-model=reactor
    LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=262144)
