snake_add_library(qt_shell QT
    SOURCES
        desktop_front_end.cpp
        editor_host.cpp
        main_window.cpp
        page_stack.cpp
    PUBLIC snake::screens snake::options snake::qt_common snake::qt_settings
    PRIVATE snake::qt_editor snake::qt_gamepad snake::qt_library snake::qt_pages
            snake::qt_scores)
