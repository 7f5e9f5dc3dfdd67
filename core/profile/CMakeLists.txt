snake_add_library(profile
    SOURCES
        active_game.cpp
        autosave.cpp
        kept_games.cpp
        notices.cpp
        profile.cpp
        progress.cpp
        results.cpp
        scores/game_archive.cpp
        scores/game_census.cpp
        scores/ranked_game.cpp
        scores/score_catalogue.cpp
        scores/score_tables.cpp
        scores/sprint_history.cpp
        scores/statistics.cpp
        scores/stored_game.cpp
        scores/table_id.cpp
        settings/lenient_json.cpp
        settings/settings.cpp
        settings/settings_file.cpp
    PUBLIC snake::library
    PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
