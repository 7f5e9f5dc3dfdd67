add_subdirectory(board)
add_subdirectory(play)
add_subdirectory(sound)
add_subdirectory(theme)
