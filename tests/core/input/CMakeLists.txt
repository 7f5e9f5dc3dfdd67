snake_add_test(keyboard_test.cpp LABELS core LIBRARIES snake::screens)
