snake_add_library(test_support
    SOURCES
        drawn_game.cpp
        source_tree.cpp
    PUBLIC snake::formats Qt6::Test)
set_source_files_properties(source_tree.cpp PROPERTIES COMPILE_DEFINITIONS SNAKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# For the suites that play levels.
snake_add_library(level_support SOURCES drawn_level.cpp PUBLIC snake::session snake::test_support)
snake_add_library(plain_puzzles SOURCES plain_puzzles.cpp PUBLIC snake::model)

# For the suites that fill a data folder.
snake_add_library(profile_support
    SOURCES
        sample_games.cpp
        scratch_folder.cpp
    PUBLIC snake::profile snake::test_support)
