brickphone_test(replay LINKS replay)
