brickphone_library(editor_playtest
    SOURCES heat_map.cpp histogram.cpp maze_judges.cpp playtest.cpp playtest_panel.cpp
    LINKS editor_maze editor_verdict_panel)
