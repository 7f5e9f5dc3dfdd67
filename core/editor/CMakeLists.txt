snake_add_library(editor
    SOURCES
        document.cpp
        draft_file.cpp
        floating_selection.cpp
        generators.cpp
        history.cpp
        info_forms.cpp
        map_editor.cpp
        playtest.cpp
        puzzle_start.cpp
        save_location.cpp
        shapes.cpp
        special_tiles.cpp
        stroke.cpp
        transform.cpp
    PUBLIC snake::screens)
