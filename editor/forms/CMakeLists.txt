brickphone_library(editor_forms
    SOURCES field_inputs.cpp field_words.cpp pack_editor.cpp record_editor.cpp swatch_list.cpp
    LINKS pack editor_widgets)
