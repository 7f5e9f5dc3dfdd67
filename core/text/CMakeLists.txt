snake_add_library(text
    SOURCES
        dates.cpp
        names.cpp
        text.cpp
        unicode.cpp
    PUBLIC snake::model)
