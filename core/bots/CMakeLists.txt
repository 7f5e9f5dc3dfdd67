snake_add_library(bots
    SOURCES
        autopilot.cpp
        autopilot_game.cpp
        beam.cpp
        crew.cpp
        forager.cpp
        hint.cpp
        lane_pilot.cpp
        lanes.cpp
        lookahead.cpp
        opponents.cpp
        pilot.cpp
        routes.cpp
        survey.cpp
        timetable.cpp
        tolls.cpp
        trial.cpp
    PUBLIC snake::model
    PRIVATE Threads::Threads)
