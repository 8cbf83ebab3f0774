brickphone_library(editor_grid
    SOURCES drawing.cpp grid_editor.cpp grid_input.cpp grid_view.cpp lettering.cpp sheet.cpp stroke.cpp
    LINKS editor_widgets)
