snake_add_library(qt_common QT
    SOURCES
        choice_box.cpp
        dialogs.cpp
        page.cpp
        translation.cpp
        widgets.cpp
    PUBLIC snake::screens snake::qt_theme)
