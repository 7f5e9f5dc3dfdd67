snake_add_library(qt_input QT
    SOURCES
        key_button.cpp
        key_mapping.cpp
        pointer_steering.cpp
    POSIX system_layout_posix.cpp
    WIN32 system_layout_win32.cpp
    PUBLIC snake::qt_common snake::session)
