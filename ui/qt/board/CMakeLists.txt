snake_add_library(qt_board QT
    SOURCES
        board_view.cpp
        body_art.cpp
        body_piece.cpp
        camera.cpp
        cell_item.cpp
        effect_art.cpp
        effects_item.cpp
        face_art.cpp
        game_view.cpp
        item_art.cpp
        item_layer.cpp
        map_item.cpp
        map_painter.cpp
        plan_item.cpp
        shapes.cpp
        snakes_item.cpp
        thumbnails.cpp
        tile_art.cpp
    PUBLIC snake::qt_common snake::qt_theme snake::session)
