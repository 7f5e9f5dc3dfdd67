snake_add_library(ai
    SOURCES
        autopilot.cpp
        bot_controllers.cpp
        hamilton/cycle_bot.cpp
        hamilton/cycle_entry.cpp
        hamilton/cycle_follower.cpp
        hamilton/cycle_search.cpp
        hamilton/dynamic_cycle.cpp
        hamilton/fill_proof.cpp
        hamilton/floor_graph.cpp
        hamilton/two_factor.cpp
        lanes/edge_costs.cpp
        lanes/lane_bot.cpp
        lanes/lanes.cpp
        opponents/opponents.cpp
        search/greedy_bot.cpp
        search/occupancy.cpp
        search/routes.cpp
        solver/difficulty.cpp
        solver/game_search.cpp
        solver/level_solver.cpp
        solver/trial.cpp
    PUBLIC snake::model
    PRIVATE Threads::Threads)
