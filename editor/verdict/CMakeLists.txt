brickphone_library(editor_verdict SOURCES background_navigator.cpp wording.cpp LINKS pack solver Qt6::Concurrent)

brickphone_library(editor_verdict_panel
    SOURCES answer_panel.cpp solution_panel.cpp verdict_overlay.cpp verdict_panel.cpp
    LINKS editor_maze editor_verdict)
