snake_add_library(qt_pages QT
    SOURCES
        card_button.cpp
        chooser_view.cpp
        guide_view.cpp
        lobby_view.cpp
        map_preview.cpp
        menu_view.cpp
        play_view.cpp
        replay_bar.cpp
        replay_view.cpp
        wordmark.cpp
    PUBLIC snake::flow snake::qt_cards snake::qt_common snake::qt_play
    PRIVATE snake::qt_input snake::qt_settings)
