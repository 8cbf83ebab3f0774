brickphone_test(soak LINKS app_window)
brickphone_test(stored_data LINKS replay)

add_test(NAME portable_core COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-portable-core)
set_tests_properties(portable_core PROPERTIES SKIP_RETURN_CODE 77)
