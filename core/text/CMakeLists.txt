snake_add_library(text
    SOURCES
        dates.cpp
        names.cpp
        text.cpp
    PUBLIC snake::model)
