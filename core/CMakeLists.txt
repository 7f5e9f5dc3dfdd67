# Each folder may use those above it. docs/architecture.md has the exact rules.
add_subdirectory(model)
add_subdirectory(text)
add_subdirectory(platform)
add_subdirectory(formats)
add_subdirectory(bots)
add_subdirectory(session)
add_subdirectory(storage)
add_subdirectory(play)
