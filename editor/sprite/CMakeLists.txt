brickphone_library(editor_sprite
    SOURCES
        frame_strip.cpp
        pen_options.cpp
        shade_bar.cpp
        sprite_editor.cpp
        sprite_edits.cpp
        sprite_properties.cpp
        sprite_sample.cpp
        timeline.cpp
    LINKS pack editor_grid)
