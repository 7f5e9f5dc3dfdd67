snake_add_library(qt_play QT
    SOURCES
        banner_bar.cpp
        game_controller.cpp
        game_cues.cpp
        game_page.cpp
        key_hint_list.cpp
        live_board.cpp
        overview.cpp
        panel_row_view.cpp
        result_card.cpp
        side_panel.cpp
        split_list.cpp
        standings.cpp
        star_row.cpp
    PUBLIC snake::flow snake::qt_board snake::qt_input snake::qt_sound)
