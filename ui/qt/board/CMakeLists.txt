snake_add_library(qt_board QT
    SOURCES
        board_view.cpp
        body_art.cpp
        body_piece.cpp
        camera.cpp
        celebration_art.cpp
        celebration_item.cpp
        cell_item.cpp
        dark_item.cpp
        effect_art.cpp
        effects_item.cpp
        emblem_art.cpp
        event_effects.cpp
        face_art.cpp
        game_view.cpp
        ground_art.cpp
        illustration_view.cpp
        item_art.cpp
        item_layer.cpp
        lettering.cpp
        map_item.cpp
        map_painter.cpp
        pixel_art.cpp
        pixels.cpp
        plan_item.cpp
        scenery.cpp
        shapes.cpp
        signs_item.cpp
        snakes_item.cpp
        thumbnails.cpp
        tile_art.cpp
        wall_art.cpp
    PUBLIC snake::qt_common snake::qt_theme snake::session
    PRIVATE snake::storage)
