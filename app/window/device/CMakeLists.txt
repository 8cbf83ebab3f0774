find_package(Qt6 REQUIRED COMPONENTS Svg)

brickphone_library(app_device
    SOURCES
        check_list.cpp
        controls.cpp
        device_panel.cpp
        devices_page.cpp
        drawing.cpp
        guide.cpp
        job_bar.cpp
        port_bar.cpp
        simulator_bar.cpp
    LINKS device support_theme)
target_link_libraries(app_device PRIVATE Qt6::Svg)
