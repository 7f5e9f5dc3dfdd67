snake_add_library(bots
    SOURCES
        crew.cpp
        pilot.cpp
    PUBLIC snake::model)
