snake_add_library(bots
    SOURCES
        autopilot_game.cpp
        crew.cpp
        forager.cpp
        hint.cpp
        outlook.cpp
        pilot.cpp
        routes.cpp
        trial.cpp
    PUBLIC snake::model
    PRIVATE Threads::Threads)
