brickphone_test(theme LINKS support_theme)
brickphone_test(help LINKS app_window)
brickphone_test(shelf LINKS app_window)
