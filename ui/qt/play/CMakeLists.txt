snake_add_library(qt_play QT
    SOURCES
        banner_card.cpp
        game_controller.cpp
        game_cues.cpp
        game_page.cpp
        key_hint_list.cpp
        key_mapping.cpp
        live_board.cpp
        overview.cpp
        panel_row_view.cpp
        side_panel.cpp
        star_row.cpp
    PUBLIC snake::qt_board snake::qt_sound)
