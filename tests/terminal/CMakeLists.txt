brickphone_test(terminal SOURCES pty_session.cpp LINKS app_terminal pack)
