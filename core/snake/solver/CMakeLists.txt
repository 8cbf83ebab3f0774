# Apart from the core, since it uses the heap and a clock, and so is not in the firmware.
add_library(solver STATIC
    autoplay.cpp course_search.cpp links.cpp loop_cover.cpp maze_navigator.cpp route_search.cpp verdict.cpp)
target_link_libraries(solver PUBLIC core)
