snake_add_test(gamepad_reader_test.cpp GUI LABELS desktop LIBRARIES snake::qt_gamepad)
if(LINUX)
    snake_add_test(gamepad_linux_test.cpp GUI LABELS desktop LIBRARIES snake::desk snake::level_support snake::qt_gamepad SDL2::SDL2 Qt6::DBus)
endif()
