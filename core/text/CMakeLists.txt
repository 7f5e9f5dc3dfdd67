snake_add_library(text
    SOURCES
        dates.cpp
        map_problems.cpp
        names.cpp
        text.cpp
        unicode.cpp
    PUBLIC snake::model)
