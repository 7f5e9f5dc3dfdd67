snake_add_library(cli
    SOURCES
        backup.cpp
        game_output.cpp
        json_output.cpp
        map_commands.cpp
        packs_command.cpp
        printer.cpp
        program.cpp
        prove_command.cpp
        replay_command.cpp
        run_command.cpp
        scores_command.cpp
        share_commands.cpp
        solve_command.cpp
    PUBLIC snake::options snake::screens
    PRIVATE nlohmann_json::nlohmann_json)
