snake_add_library(qt_shell QT
    SOURCES
        campaign_page.cpp
        card_button.cpp
        console_edition.cpp
        continue_page.cpp
        daily_page.cpp
        editor_host.cpp
        game_flow.cpp
        ghost_page.cpp
        glyphs.cpp
        guide_pages.cpp
        home_page.cpp
        main_window.cpp
        map_preview.cpp
        menus.cpp
        navigator.cpp
        new_game_page.cpp
        notice_queue.cpp
        page_stack.cpp
        play_screen.cpp
        replay_bar.cpp
        replay_screen.cpp
        wordmark.cpp
    PUBLIC snake::options snake::play snake::qt_common snake::qt_settings
    PRIVATE snake::qt_board snake::qt_editor snake::qt_gallery snake::qt_play snake::qt_scores)
