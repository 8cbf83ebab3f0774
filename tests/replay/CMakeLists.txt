brickphone_test(challenge LINKS replay)
brickphone_test(replay LINKS replay)
brickphone_test(time_controls LINKS app_window)
