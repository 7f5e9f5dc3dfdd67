snake_add_library(qt_packs QT
    SOURCES
        level_order_view.cpp
        map_picker.cpp
        pack_editor_page.cpp
        pack_model.cpp
    PUBLIC snake::editor snake::profile snake::qt_gallery)
