snake_add_library(qt_input QT
    SOURCES
        key_button.cpp
        key_mapping.cpp
    PUBLIC snake::qt_common snake::session)
