snake_add_test(cues_test.cpp GUI LABELS desktop LIBRARIES snake::qt_play)
snake_add_test(sound_test.cpp GUI LABELS desktop LIBRARIES snake::qt_play)
