snake_add_library(qt_gallery QT
    SOURCES
        card_delegate.cpp
        card_model.cpp
        gallery_model.cpp
        gallery_page.cpp
        gallery_view.cpp
    PUBLIC snake::qt_common
    PRIVATE snake::profile snake::qt_board snake::qt_cards)
