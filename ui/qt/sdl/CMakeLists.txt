# Only SDL's headers are used: linking it, and the libraries behind it, would slow every launch.
snake_add_library(qt_sdl QT SOURCES sdl.cpp)
target_include_directories(snake_qt_sdl SYSTEM PUBLIC
    $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
