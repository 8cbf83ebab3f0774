brickphone_library(app_cube
    SOURCES
        cube_drawings.cpp
        cube_guide.cpp
        cube_menu.cpp
        cube_page.cpp
        cube_panel.cpp
    LINKS app_device cube_host cube_view editor_workspace)
