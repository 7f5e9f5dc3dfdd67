snake_add_library(text
    SOURCES
        names.cpp
        text.cpp
    PUBLIC snake::model)
