snake_add_library(qt_theme QT
    SOURCES
        appearance.cpp
        colours.cpp
        control_art.cpp
        icons.cpp
        outfit.cpp
        roles.cpp
        style.cpp
        svg.cpp
        theme.cpp
        zoom.cpp
    PUBLIC snake::model snake::text
    PRIVATE Qt6::Svg)

set(folder "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/themes/*.json" "${folder}/art/*.svg")
qt_add_resources(snake_qt_theme resources PREFIX / BASE "${folder}" OPTIONS --no-compress FILES ${files})
