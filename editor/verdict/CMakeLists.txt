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
    LINKS editor_checks)

brickphone_library(editor_verdict_panel
    SOURCES verdict_overlay.cpp verdict_panel.cpp
    LINKS editor_maze editor_verdict)
