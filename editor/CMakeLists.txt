add_subdirectory(pack)
add_subdirectory(document)

add_executable(bake bake/main.cpp)
target_link_libraries(bake PRIVATE editor_pack)
