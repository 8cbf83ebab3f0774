find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

brickphone_library(test_support
    SOURCES support/golden.cpp support/paths.cpp support/program.cpp support/property.h
    LINKS support Qt6::Test rapidcheck)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "BRICKPHONE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BRICKPHONE_BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")

# brickphone_test(NAME [SOURCES ...] [LINKS ...]): builds NAME_test.cpp into a test of that name.
function(brickphone_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
    add_executable(${name}_test ${name}_test.cpp ${arg_SOURCES})
    target_link_libraries(${name}_test PRIVATE test_support ${arg_LINKS})
    brickphone_qt_settings(${name}_test)
    # Tests are mostly macros, which take long to optimise.
    target_compile_options(${name}_test PRIVATE -O0)
    set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_test(NAME ${name} COMMAND ${name}_test)
    # No test may touch the user's own settings or display.
    set(home ${PROJECT_BINARY_DIR}/tests/home/${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=;XDG_CONFIG_HOME=${home}/config;XDG_DATA_HOME=${home}/data;XDG_CACHE_HOME=${home}/cache")
endfunction()

add_subdirectory(core)
add_subdirectory(autopilot)
add_subdirectory(replay)
add_subdirectory(terminal)
add_subdirectory(emulator)
add_subdirectory(editor)
add_subdirectory(handheld)
add_subdirectory(release)
add_subdirectory(bench)
add_subdirectory(formats)
add_subdirectory(fuzz)
