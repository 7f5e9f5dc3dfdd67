snake_add_test(sound_test.cpp GUI LABELS desktop LIBRARIES snake::qt_play)
