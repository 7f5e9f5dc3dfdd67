snake_add_test(theme_test.cpp GUI LABELS desktop LIBRARIES snake::qt_theme)
