snake_add_library(qt_gamepad QT
    SOURCES
        focus_navigation.cpp
        gamepad_reader.cpp
        gamepad_router.cpp
        gamepads.cpp
    POSIX joystick_watcher_posix.cpp
    WIN32 joystick_watcher_win32.cpp
    PUBLIC snake::flow
    PRIVATE snake::qt_input snake::qt_pages)

# Only SDL's headers are used here. The library is loaded when a gamepad is first seen.
if(TARGET SDL2::SDL2)
    target_sources(snake_qt_gamepad PRIVATE gamepad_driver_sdl.cpp)
    set_source_files_properties(gamepad_driver_sdl.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_include_directories(snake_qt_gamepad SYSTEM PRIVATE
        $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
else()
    target_sources(snake_qt_gamepad PRIVATE gamepad_driver_none.cpp)
    message(STATUS "SDL2 was not found, so the desktop edition will ignore gamepads")
endif()
