snake_add_test(frames_test.cpp GUI LABELS desktop LIBRARIES snake::qt_play)
snake_add_test(snake_art_test.cpp GUI LABELS desktop LIBRARIES snake::qt_board)
snake_add_test(looks_test.cpp GUI LABELS desktop LIBRARIES snake::qt_board snake::storage)
snake_add_test(overlays_test.cpp GUI LABELS desktop LIBRARIES snake::qt_board)
