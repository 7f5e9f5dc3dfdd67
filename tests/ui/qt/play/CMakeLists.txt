snake_add_test(game_page_test.cpp GUI LABELS desktop LIBRARIES snake::qt_play snake::profile_support)
if(LINUX)
    snake_add_test(screen_reader_x11_test.cpp GUI RUNNER with-accessibility.sh LABELS desktop LIBRARIES snake::qt_play)
endif()
