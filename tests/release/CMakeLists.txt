brickphone_test(soak LINKS app_window)
brickphone_test(stored_data LINKS replay)
brickphone_test(termination)
brickphone_test(translations)
add_dependencies(termination_test brickphone)
add_dependencies(translations_test brickphone)

if(TARGET test_handheld)
    brickphone_test(monkey SOURCES monkey.cpp LINKS app_window test_handheld)
    add_dependencies(monkey_test brickphone firmware)
endif()

add_test(NAME portable_core COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-portable-core)
set_tests_properties(portable_core PROPERTIES SKIP_RETURN_CODE 77)
