snake_add_library(qt_settings QT
    SOURCES
        form_view.cpp
        preferences.cpp
        settings_dialog.cpp
    PUBLIC snake::screens snake::qt_common
    PRIVATE snake::qt_board snake::qt_input snake::qt_sound)
