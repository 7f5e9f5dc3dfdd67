snake_add_library(qt_common QT
    SOURCES
        choice_box.cpp
        form_dialog.cpp
        map_prompts.cpp
        page.cpp
        prompts.cpp
        translation.cpp
        widgets.cpp
    PUBLIC snake::platform snake::qt_theme snake::text
    PRIVATE snake::formats)
