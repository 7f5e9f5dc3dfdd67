snake_add_library(storage
    SOURCES
        game_archive.cpp
        kept_games.cpp
        lenient_json.cpp
        map_catalogue.cpp
        map_file.cpp
        map_library.cpp
        notices.cpp
        pack_import.cpp
        pack_library.cpp
        progress.cpp
        ranked_game.cpp
        recording_file.cpp
        score_tables.cpp
        settings.cpp
        settings_file.cpp
        statistics.cpp
        stored_game.cpp
        table_id.cpp
    PUBLIC snake::formats snake::platform snake::session
    PRIVATE nlohmann_json::nlohmann_json)

snake_embed(snake_storage embeddedMaps "${PROJECT_SOURCE_DIR}/resources/maps/*.snakemap")
snake_embed(snake_storage embeddedPacks "${PROJECT_SOURCE_DIR}/resources/packs/*.snakepack")
