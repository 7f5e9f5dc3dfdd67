snake_add_library(session
    SOURCES
        action.cpp
        banners.cpp
        followed_snake.cpp
        game_choice.cpp
        guide.cpp
        illustration.cpp
        key.cpp
        key_hints.cpp
        keymap.cpp
        pacer.cpp
        panel.cpp
        play_session.cpp
        replay_session.cpp
        seating.cpp
        watch_speed.cpp
    PUBLIC snake::bots snake::text)
