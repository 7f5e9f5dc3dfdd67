snake_add_library(qt_common QT
    SOURCES
        choice_box.cpp
        page.cpp
        prompts.cpp
        translation.cpp
        widgets.cpp
    PUBLIC snake::platform snake::qt_theme snake::text)
