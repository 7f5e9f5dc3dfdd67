snake_add_library(editor
    SOURCES
        document.cpp
        draft_file.cpp
        floating_piece.cpp
        generators.cpp
        history.cpp
        level_check.cpp
        map_editor.cpp
        player_start.cpp
        portals.cpp
        save_location.cpp
        shapes.cpp
        stroke.cpp
        symmetry.cpp
        test_play.cpp
        transform.cpp
    PUBLIC snake::play)
