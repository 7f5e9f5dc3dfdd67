snake_add_library(qt_editor QT
    SOURCES
        draft_file.cpp
        draft_keeper.cpp
        editor_canvas.cpp
        editor_document.cpp
        editor_icons.cpp
        editor_menus.cpp
        editor_status.cpp
        editor_window.cpp
        file_commands.cpp
        file_watch.cpp
        guides_item.cpp
        info_panel.cpp
        map_clipboard.cpp
        map_dialog.cpp
        marks_item.cpp
        new_map_dialog.cpp
        notice_bar.cpp
        pan_zoom_view.cpp
        problem_list.cpp
        resize_dialog.cpp
        test_game.cpp
        trial_panel.cpp
    PUBLIC snake::editor snake::formats snake::play snake::qt_board snake::qt_common snake::qt_play)
