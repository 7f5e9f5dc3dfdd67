snake_add_library(qt_sound QT
    SOURCES
        sound.cpp
        sound_player.cpp
        speaker.cpp
    PUBLIC snake::model
    PRIVATE snake::qt_sdl Threads::Threads)
