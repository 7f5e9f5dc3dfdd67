snake_add_library(qt_library QT
    SOURCES
        card_list_view.cpp
        library_view.cpp
    PUBLIC snake::screens snake::qt_cards snake::qt_common
    PRIVATE snake::qt_board snake::qt_input)
