brickphone_library(app_terminal
    SOURCES key_decoder.cpp terminal_port.cpp text_screen.cpp tty_${BRICKPHONE_SYSTEM}.cpp
    LINKS replay)
