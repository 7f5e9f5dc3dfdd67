snake_add_library(qt_common QT
    SOURCES
        button_box.cpp
        choice_box.cpp
        form_dialog.cpp
        page.cpp
        prompts.cpp
        translation.cpp
        widget_dialogs.cpp
        widgets.cpp
    PUBLIC snake::flow snake::qt_theme)
