snake_add_library(options
    SOURCES
        command_line.cpp
        game_options.cpp
        general_options.cpp
        launch_options.cpp
    PUBLIC snake::profile
    PRIVATE CLI11::CLI11)
set_source_files_properties(general_options.cpp PROPERTIES COMPILE_DEFINITIONS SNAKE_VERSION="${PROJECT_VERSION}")
