snake_add_library(qt_theme QT
    SOURCES
        app_icon.cpp
        appearance.cpp
        colours.cpp
        control_art.cpp
        outfit.cpp
        roles.cpp
        style.cpp
        system_scheme.cpp
        theme.cpp
        zoom.cpp
    PUBLIC snake::model snake::text)

set(folder "${PROJECT_SOURCE_DIR}/resources/themes")
file(GLOB themes CONFIGURE_DEPENDS "${folder}/*.json")
qt_add_resources(snake_qt_theme themes PREFIX /themes BASE "${folder}" OPTIONS --no-compress FILES ${themes})
