snake_add_library(qt_play QT
    SOURCES
        banner_bar.cpp
        game_controller.cpp
        game_cues.cpp
        game_page.cpp
        key_hint_list.cpp
        live_board.cpp
        overview.cpp
        result_card.cpp
        side_panel.cpp
    PUBLIC snake::screens snake::qt_board snake::qt_input snake::qt_sound)
