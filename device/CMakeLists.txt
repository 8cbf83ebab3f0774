find_package(Qt6 REQUIRED COMPONENTS SerialPort)

brickphone_library(device
    SOURCES job.cpp port_names_${BRICKPHONE_SYSTEM}.cpp port_watcher.cpp serial_port.cpp simulator.cpp
        usb_devices_${BRICKPHONE_SYSTEM}.cpp
    LINKS support Qt6::SerialPort)
if(WIN32)
    target_link_libraries(device PRIVATE cfgmgr32 setupapi)
endif()
