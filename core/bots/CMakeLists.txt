snake_add_library(bots
    SOURCES
        autopilot_game.cpp
        crew.cpp
        forager.cpp
        hint.cpp
        opponents.cpp
        outlook.cpp
        pilot.cpp
        routes.cpp
        survey.cpp
        trial.cpp
    PUBLIC snake::model
    PRIVATE Threads::Threads)
