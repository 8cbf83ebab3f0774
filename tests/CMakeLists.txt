find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

brickphone_library(test_support
    SOURCES support/golden.cpp support/paths.cpp support/program.cpp support/property.h
    LINKS support Qt6::Test Qt6::Widgets rapidcheck)
# Wine has Linux's files on this drive.
set(drive $<$<PLATFORM_ID:Windows>:Z:>)
set(test_paths
    BRICKPHONE_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}" BRICKPHONE_BUILD_DIR="${drive}${PROJECT_BINARY_DIR}")
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS "${test_paths}")

# Tests are mostly macros, which take long to optimise. The other options let them share a precompiled header.
set(test_options -O0 ${CMAKE_CXX_COMPILE_OPTIONS_PIC} -UQT_TESTCASE_BUILDDIR -UQT_TESTCASE_SOURCEDIR)
brickphone_headers(test_headers "Qt6::Test;Qt6::Widgets" QSignalSpy QTemporaryDir QTest)
target_compile_options(test_headers PRIVATE ${test_options})

add_library(test_sandbox OBJECT support/sandbox.cpp)
target_link_libraries(test_sandbox PRIVATE support_files)

add_custom_target(parser_tests)
# CI runs these under the sanitizers too.
set(parser_tests "^(engine|file_store|game|tiles|screens|running_copies|replay|script|challenge|stored_data|pack_file|readers|fitting|round_trip|link|storage)$")

# brickphone_test(NAME [SOURCES ...] [LINKS ...]): builds NAME_test.cpp into a test of that name.
function(brickphone_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
    add_executable(${name}_test ${name}_test.cpp ${arg_SOURCES})
    target_link_libraries(${name}_test PRIVATE test_sandbox test_support ${arg_LINKS})
    brickphone_qt_settings(${name}_test)
    target_compile_options(${name}_test PRIVATE ${test_options})
    target_precompile_headers(${name}_test REUSE_FROM test_headers)
    set_target_properties(${name}_test PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_test(NAME ${name} COMMAND ${name}_test)
    # Qt only warns of a failed connection. On Windows, one to a signal of Qt's that is kept in a list fails.
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "QObject::connect")
    if(name MATCHES ${parser_tests})
        add_dependencies(parser_tests ${name}_test)
        set_tests_properties(${name} PROPERTIES LABELS parsers)
    endif()
endfunction()

# brickphone_skip(REASON NAME...): reports those tests as skipped.
function(brickphone_skip reason)
    foreach(name IN LISTS ARGN)
        add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "Skipped: ${reason}")
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped")
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(autopilot)
add_subdirectory(stages)
add_subdirectory(replay)
add_subdirectory(script)
add_subdirectory(terminal)
add_subdirectory(emulator)
add_subdirectory(editor)
add_subdirectory(window)
add_subdirectory(handheld)
add_subdirectory(devices)
add_subdirectory(web)
add_subdirectory(cube)
add_subdirectory(release)
if(NOT WIN32)
    add_subdirectory(bench)
endif()
add_subdirectory(formats)
add_subdirectory(fuzz)
add_subdirectory(wine)
