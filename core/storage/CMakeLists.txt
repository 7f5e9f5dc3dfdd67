snake_add_library(storage
    SOURCES
        campaign.cpp
        map_file.cpp
        map_library.cpp
    PUBLIC snake::formats snake::platform)

snake_embed(snake_storage embeddedMaps "${PROJECT_SOURCE_DIR}/resources/maps/*.snakemap")
snake_embed(snake_storage embeddedLevels "${PROJECT_SOURCE_DIR}/resources/campaign/*.snakemap")
