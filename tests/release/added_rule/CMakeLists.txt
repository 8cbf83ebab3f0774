# The stored-data test again, on a copy of the core to whose rules a field has been added.

# patch(HEADER OLD NEW): a copy of the header with one change, which the compiler finds first.
function(patch header old new)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${header})
    file(READ ${PROJECT_SOURCE_DIR}/${header} text)
    string(REPLACE "${old}" "${new}" text "${text}")
    file(CONFIGURE OUTPUT ${header} CONTENT "${text}" @ONLY)
endfunction()

patch(core/pack/rules.h "struct Rules {" "struct Rules {\n    std::uint16_t added = 8;")
patch(core/pack/fields.h [[visitor.choice("edges"]]
    [[visitor.number(AddedField{200, "added", 8}, rules.added, 1, 999); visitor.choice("edges"]])

include(${PROJECT_SOURCE_DIR}/core/sources.cmake)
set(others core/replay/challenge.cpp core/replay/playback.cpp core/replay/replay.cpp emulator/replay/replay_file.cpp support/file_store.cpp
    support/file_store.h support/record_merge.cpp tests/support/paths.cpp)
list(TRANSFORM others PREPEND ${PROJECT_SOURCE_DIR}/)
brickphone_library(core_with_added_rule
    SOURCES ${BRICKPHONE_CORE_PACK_SOURCES} ${BRICKPHONE_CORE_APP_SOURCES} ${BRICKPHONE_BUILTIN_SOURCE} ${others}
        ${BRICKPHONE_WITHOUT_LUA_SOURCES}
    LINKS support_files)
target_include_directories(core_with_added_rule BEFORE PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(core_with_added_rule PUBLIC HAS_ADDED_RULE PRIVATE ${test_paths})
target_compile_options(core_with_added_rule PUBLIC -O0)
set_target_properties(core_with_added_rule PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
add_dependencies(core_with_added_rule core)

add_executable(added_rule_test ../stored_data_test.cpp)
target_link_libraries(added_rule_test PRIVATE core_with_added_rule test_sandbox Qt6::Test)
set_target_properties(added_rule_test PROPERTIES AUTOMOC ON)
add_test(NAME added_rule COMMAND added_rule_test)
