brickphone_library(app_help
    SOURCES
        help_menu.cpp
        manual.cpp
        manual_view.cpp
        manual_window.cpp
        shortcut_list.cpp
        shortcut_sheet.cpp
        tour.cpp
    LINKS editor_workspace)

# In the program, since a slim system leaves /usr/share/doc out. The README gives the order of the pages.
file(GLOB manual_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(app_help manual_pages PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${manual_files} ${PROJECT_SOURCE_DIR}/README.md)
