brickphone_test(stored_data LINKS replay)
brickphone_test(fixtures LINKS editor_files emulator handheld_files replay)
add_subdirectory(added_rule)
brickphone_test(translations)
add_dependencies(translations_test brickphone)

brickphone_test(monkey SOURCES monkey.cpp monkey_places.cpp simulated_time.cpp LINKS app_window)
add_dependencies(monkey_test brickphone)
if(TARGET ports)
    add_dependencies(monkey_test ports)
endif()

if(WIN32)
    brickphone_skip("this needs Linux's allocator, signals or compilers" portable_core soak termination)
    return()
endif()

brickphone_test(soak LINKS app_window)
brickphone_test(termination)
add_dependencies(termination_test brickphone)

add_test(NAME portable_core COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-portable-core)
set_tests_properties(portable_core PROPERTIES SKIP_RETURN_CODE 77)
