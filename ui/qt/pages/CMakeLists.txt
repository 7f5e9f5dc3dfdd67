snake_add_library(qt_pages QT
    SOURCES
        calendar_view.cpp
        card_button.cpp
        form_page_view.cpp
        game_views.cpp
        guide_view.cpp
        menu_view.cpp
        shelf_view.cpp
        wordmark.cpp
    PUBLIC snake::screens snake::qt_cards snake::qt_common snake::qt_play
    PRIVATE snake::qt_input snake::qt_settings)
