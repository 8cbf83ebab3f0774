add_subdirectory(pack)
add_subdirectory(document)
add_subdirectory(checks)
add_subdirectory(widgets)
add_subdirectory(grid)
add_subdirectory(maze)

add_executable(bake bake/main.cpp)
target_link_libraries(bake PRIVATE editor_pack)
