snake_add_library(session
    SOURCES
        daily.cpp
        game_choice.cpp
        game_setup.cpp
        level.cpp
        pacer.cpp
        play_session.cpp
        replay_session.cpp
        session.cpp
        sprint.cpp
        stepper.cpp
    PUBLIC snake::ai snake::input snake::platform)
