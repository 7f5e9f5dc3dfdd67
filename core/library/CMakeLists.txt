snake_add_library(library
    SOURCES
        map_catalogue.cpp
        map_file.cpp
        map_library.cpp
        pack_draft.cpp
        pack_import.cpp
        pack_library.cpp
        prepare_game.cpp
        recording_file.cpp
    PUBLIC snake::analysis)

snake_embed(snake_library embeddedMaps "${PROJECT_SOURCE_DIR}/resources/maps/*.snakemap")
snake_embed(snake_library embeddedPacks "${PROJECT_SOURCE_DIR}/resources/packs/*.snakepack")
