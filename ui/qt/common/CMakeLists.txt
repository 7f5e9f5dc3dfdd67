snake_add_library(qt_common QT
    SOURCES
        translation.cpp
    PUBLIC snake::text)
