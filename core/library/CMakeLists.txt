snake_add_library(library
    SOURCES
        bin.cpp
        library_editor.cpp
        map_catalogue.cpp
        map_file.cpp
        map_library.cpp
        pack_draft.cpp
        pack_import.cpp
        pack_library.cpp
        pack_review.cpp
        prepare_game.cpp
        recording_file.cpp
    PUBLIC snake::analysis)

snake_embed(snake_library embeddedMaps "${PROJECT_SOURCE_DIR}/resources/maps/*.snakemap")
snake_embed(snake_library embeddedPacks "${PROJECT_SOURCE_DIR}/resources/packs/*.snakepack")
