snake_add_library(qt_sound QT
    SOURCES
        sound_player.cpp
        speaker.cpp
        synthesiser.cpp
    PUBLIC snake::model
    PRIVATE snake::qt_sdl Threads::Threads)
