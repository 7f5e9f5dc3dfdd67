# The cell buffer, and the two terminals that can show it.
snake_add_library(terminal
    SOURCES
        canvas/canvas.cpp
        canvas/charset.cpp
        terminal/held_keys.cpp
        terminal/key_decoder.cpp
        terminal/paste_detector.cpp
    POSIX
        terminal/curses_input_posix.cpp
        terminal/glyph_probe_posix.cpp
        terminal/painter_posix.cpp
        terminal/signals_posix.cpp
        terminal/terminal_posix.cpp
        terminal/terminfo_posix.cpp
    WIN32
        terminal/screen_buffer_win32.cpp
        terminal/terminal_win32.cpp
        terminal/windows_host_win32.cpp
    PUBLIC snake::session
    PRIVATE snake::platform)

if(WIN32)
    target_link_libraries(snake_terminal PRIVATE gdi32 imm32)
else()
    set(CURSES_NEED_NCURSES ON)
    if(NOT APPLE) # There the plain ncurses has the wide calls.
        set(CURSES_NEED_WIDE ON)
    endif()
    find_package(Curses REQUIRED)
    list(FILTER CURSES_LIBRARIES EXCLUDE REGEX "libform")
    target_include_directories(snake_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
    target_link_libraries(snake_terminal PRIVATE ${CURSES_LIBRARIES})
    target_compile_definitions(snake_terminal PRIVATE NCURSES_WIDECHAR=1 NCURSES_NOMACROS)
endif()

# The screens, written once for both.
snake_add_library(console
    SOURCES
        app.cpp
        board/game_layout.cpp
        board/look.cpp
        board/scene.cpp
        board/scene_drawing.cpp
        front_end.cpp
        screens/dialogs.cpp
        screens/form_screens.cpp
        screens/game_screens.cpp
        screens/guide_screen.cpp
        screens/library_screen.cpp
        screens/menu_screens.cpp
        screens/score_screens.cpp
        widgets/calendar.cpp
        widgets/card.cpp
        widgets/headline.cpp
        widgets/menu.cpp
        widgets/page.cpp
        widgets/panel.cpp
        widgets/score_table.cpp
        widgets/session_view.cpp
        widgets/text_field.cpp
    PUBLIC snake::screens snake::options snake::terminal)
