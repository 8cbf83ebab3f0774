brickphone_library(editor_manual SOURCES manual_view.cpp pages.cpp LINKS editor_widgets)

# In the program, since a slim system leaves /usr/share/doc out. The README gives the order of the pages.
file(GLOB manual_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(editor_manual manual_pages PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${manual_files} ${PROJECT_SOURCE_DIR}/README.md)
