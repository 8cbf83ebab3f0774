brickphone_library(editor_files
    SOURCES file_watch.cpp linked_scripts.cpp pack_files.cpp recovery.cpp recovery_bar.cpp
    LINKS editor_widgets)
