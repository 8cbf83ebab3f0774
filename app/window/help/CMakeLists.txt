brickphone_library(app_help
    SOURCES
        help_menu.cpp
        manual.cpp
        manual_window.cpp
        shortcut_list.cpp
        shortcut_sheet.cpp
        tour.cpp
    LINKS editor_workspace)
