brickphone_library(app_device
    SOURCES device_commands.cpp pack_transfer.cpp
    LINKS app_cli handheld_host)
