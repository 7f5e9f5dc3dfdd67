snake_add_library(qt_editor QT
    SOURCES
        analysis/live_analysis.cpp
        analysis/verdict_bar.cpp
        canvas/canvas_frame.cpp
        canvas/editor_canvas.cpp
        canvas/overlays.cpp
        canvas/pan_zoom_view.cpp
        canvas/route_layer.cpp
        editor_document.cpp
        editor_icons.cpp
        editor_menus.cpp
        editor_window.cpp
        files/clipboard.cpp
        files/file_commands.cpp
        panels/info_panel.cpp
        panels/map_dialogs.cpp
        panels/notices.cpp
        panels/picture_button.cpp
        panels/piece_palette.cpp
        panels/problem_list.cpp
        panels/status_bar.cpp
        test_game.cpp
    PUBLIC snake::editor snake::formats snake::profile snake::qt_board snake::qt_common snake::qt_play
    PRIVATE snake::qt_settings)
