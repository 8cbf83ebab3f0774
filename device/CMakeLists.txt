find_package(Qt6 REQUIRED COMPONENTS SerialPort)

brickphone_library(device
    SOURCES bundled_firmware.cpp job.cpp port_watcher.cpp serial_port.cpp simulator.cpp usb_devices.cpp
    LINKS support_files Qt6::SerialPort)
