brickphone_library(editor_tune
    SOURCES audition.cpp note_editing.cpp piano_roll.cpp piano_roll_input.cpp roll.cpp tune_editor.cpp
    LINKS editor_widgets)
