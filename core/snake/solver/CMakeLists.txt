# Apart from the core, since it uses the heap and a clock, and so is not in the firmware.
add_library(solver STATIC
    autoplay.cpp beam_search.cpp course_search.cpp distances.cpp errands.cpp links.cpp loop_cover.cpp
    maze_navigator.cpp puzzle_generator.cpp route_search.cpp solution.cpp tight_spots.cpp verdict.cpp)
target_link_libraries(solver PUBLIC core)
