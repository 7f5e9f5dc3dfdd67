snake_add_library(bots
    SOURCES
        autopilot.cpp
        autopilot_game.cpp
        beam.cpp
        crew.cpp
        cycle_search.cpp
        fill_proof.cpp
        floor_graph.cpp
        forager.cpp
        hint.cpp
        lane_pilot.cpp
        lanes.cpp
        lookahead.cpp
        obstacles.cpp
        opponents.cpp
        path_search.cpp
        pilot.cpp
        routes.cpp
        survey.cpp
        timetable.cpp
        tolls.cpp
        track.cpp
        trial.cpp
        two_factor.cpp
    PUBLIC snake::model
    PRIVATE Threads::Threads)
