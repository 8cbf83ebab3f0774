brickphone_library(editor_verdict
    SOURCES
        autoplay.cpp
        course_search.cpp
        links.cpp
        loop_cover.cpp
        maze_navigator.cpp
        route_search.cpp
        verdict.cpp
        wording.cpp
    LINKS core Qt6::Core)
