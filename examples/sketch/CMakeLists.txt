add_executable(sketch main.cpp)
target_link_libraries(sketch PRIVATE core_pack)

add_test(NAME sketch_example COMMAND sketch c 6 6 8)
set_tests_properties(sketch_example PROPERTIES PASS_REGULAR_EXPRESSION "880 Hz.*\n\\.\\.\\.\\.#########\\.")
