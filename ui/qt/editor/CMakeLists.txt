snake_add_library(qt_editor QT
    SOURCES
        canvas_frame.cpp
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
        map_dialogs.cpp
        map_overview.cpp
        marks_item.cpp
        notice_bar.cpp
        opening_item.cpp
        pan_zoom_view.cpp
        problem_list.cpp
        proof_keeper.cpp
        test_game.cpp
        trial_card.cpp
        trial_panel.cpp
    PUBLIC snake::editor snake::formats snake::play snake::qt_board snake::qt_common snake::qt_play
    PRIVATE snake::qt_settings)
