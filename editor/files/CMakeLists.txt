brickphone_library(editor_files
    SOURCES file_watch.cpp pack_files.cpp recovery.cpp
    LINKS editor_document Qt6::Widgets)
