snake_add_library(qt_gamepad QT
    SOURCES
        focus_navigation.cpp
        gamepad_driver.cpp
        gamepad_reader.cpp
        gamepad_router.cpp
        gamepads.cpp
    POSIX system_posix.cpp
    WIN32 system_win32.cpp
    PUBLIC snake::screens
    PRIVATE snake::qt_input snake::qt_pages snake::qt_sdl)

if(NOT WIN32)
    target_link_libraries(snake_qt_gamepad PRIVATE Qt6::DBus)
endif()
