snake_add_test(game_page_test.cpp GUI LABELS desktop LIBRARIES snake::qt_play snake::storage_support)
