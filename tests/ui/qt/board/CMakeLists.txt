snake_add_test(frames_test.cpp GUI LABELS desktop LIBRARIES snake::qt_play)
snake_add_test(snake_art_test.cpp GUI LABELS desktop LIBRARIES snake::qt_board)
