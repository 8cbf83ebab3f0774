brickphone_test(theme LINKS support_theme)
