snake_add_library(qt_settings QT
    SOURCES
        choice_form.cpp
        general_form.cpp
        key_button.cpp
        keys_form.cpp
        preferences.cpp
        settings_dialog.cpp
    PUBLIC snake::play snake::qt_common
    PRIVATE snake::qt_play snake::qt_sound)
