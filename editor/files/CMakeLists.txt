brickphone_library(editor_files
    SOURCES file_watch.cpp linked_files.cpp pack_files.cpp recovery.cpp recovery_bar.cpp
    LINKS editor_formats editor_widgets)
