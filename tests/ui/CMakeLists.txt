if(SNAKE_DESKTOP)
    add_subdirectory(qt)
    snake_add_test(both_editions_test.cpp GUI LABELS desktop console
                   LIBRARIES snake::console_support snake::desk)
endif()
