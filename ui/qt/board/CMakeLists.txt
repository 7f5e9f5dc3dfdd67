snake_add_library(qt_board QT
    SOURCES
        effects/celebration.cpp
        effects/effect.cpp
        effects/effects_layer.cpp
        effects/emblems.cpp
        effects/headline_layer.cpp
        effects/signs_layer.cpp
        layers/cell_layer.cpp
        layers/dark_layer.cpp
        layers/item_layer.cpp
        layers/map_layer.cpp
        layers/piece_layer.cpp
        layers/plan_layer.cpp
        layers/snake_layer.cpp
        sprites/body.cpp
        sprites/face.cpp
        sprites/items.cpp
        sprites/lettering.cpp
        sprites/map_painter.cpp
        sprites/pieces.cpp
        sprites/pixel_art.cpp
        sprites/pixels.cpp
        sprites/scenery.cpp
        sprites/shapes.cpp
        sprites/tiles.cpp
        view/board_view.cpp
        view/camera.cpp
        view/game_view.cpp
        view/illustration_view.cpp
        view/thumbnails.cpp
    PUBLIC snake::qt_common snake::qt_theme snake::session
    PRIVATE snake::profile)
