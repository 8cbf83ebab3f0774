cmake_minimum_required(VERSION 3.25)
project(Brickphone VERSION 2.0.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

option(BUILD_TESTING "Build the tests and the benchmark" ON)
option(BRICKPHONE_PORTS "Build each port whose tool chain is there" ON)

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui LinguistTools Widgets)
include(cmake/Targets.cmake)

# A cross build is told of a native one, for what it cannot make itself.
if(NOT CMAKE_CROSSCOMPILING)
    set(BRICKPHONE_NATIVE_BUILD ${PROJECT_BINARY_DIR})
endif()

# The built-in pack and the LCD's translations as C++, which the firmware compiles too.
set(BRICKPHONE_BUILTIN_SOURCE ${BRICKPHONE_NATIVE_BUILD}/core/builtin.cpp)

file(GLOB BRICKPHONE_TRANSLATIONS CONFIGURE_DEPENDS translations/*.ts)

# Lua is compiled here, since Debian's own library has 64-bit numbers. The scripts fetch it to one of these.
find_path(LUA_SOURCE_DIR lapi.c
    PATHS $ENV{XDG_CACHE_HOME}/brickphone/lua $ENV{HOME}/.cache/brickphone/lua ${PROJECT_SOURCE_DIR}/build/lua
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "The src folder of Lua 5.4.6 or a later 5.4; the scripts fetch one")
if(NOT EXISTS "${LUA_SOURCE_DIR}/lapi.c")
    message(STATUS "Games in Lua will not run; scripts/run adds that")
    set_property(CACHE LUA_SOURCE_DIR PROPERTY VALUE LUA_SOURCE_DIR-NOTFOUND)
endif()

# What other compilers build. Each port adds itself.
add_custom_target(ports)

add_subdirectory(core)
add_subdirectory(support)
add_subdirectory(pack)
add_subdirectory(emulator)
add_subdirectory(editor)
add_subdirectory(device)
add_subdirectory(handheld)
add_subdirectory(web)
add_subdirectory(cube)
add_subdirectory(app)

if(TARGET firmware)
    add_dependencies(ports firmware)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(examples/sketch)
endif()

if(WIN32)
    include(cmake/windows/Packaging.cmake)
else()
    include(cmake/Packaging.cmake)
endif()
