include(sources.cmake)

set(BRICKPHONE_CORE_OPTIONS "" CACHE STRING "More compiler options for core/ alone")
add_compile_options(-fno-exceptions ${BRICKPHONE_CORE_OPTIONS})

# The engine and the pack's view: what the pack compiler needs, before the built-in pack exists.
add_library(core_pack STATIC ${BRICKPHONE_CORE_PACK_SOURCES})
target_include_directories(core_pack PUBLIC ${PROJECT_SOURCE_DIR})

if(NOT CMAKE_CROSSCOMPILING)
    set(builtin_pack ${PROJECT_SOURCE_DIR}/resources/builtin.brick)
    add_custom_command(
        OUTPUT ${BRICKPHONE_BUILTIN_SOURCE}
        COMMAND bake ${BRICKPHONE_BUILTIN_SOURCE} ${builtin_pack} ${BRICKPHONE_TRANSLATIONS}
        DEPENDS bake ${builtin_pack} ${BRICKPHONE_TRANSLATIONS}
        COMMENT "Compiling the built-in pack")
endif()

brickphone_lua_library(core_lua STATIC)
target_link_libraries(core_lua PUBLIC core_pack)

add_library(core STATIC ${BRICKPHONE_CORE_APP_SOURCES} ${BRICKPHONE_BUILTIN_SOURCE})
target_link_libraries(core PUBLIC core_lua core_pack)

add_subdirectory(snake/solver)
add_subdirectory(replay)
