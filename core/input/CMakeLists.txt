snake_add_library(input
    SOURCES
        action.cpp
        game_keys.cpp
        key.cpp
        keymap.cpp
        player_slots.cpp
    PUBLIC snake::text)
