brickphone_test(replay LINKS replay)
brickphone_test(comforts LINKS app_window)
