add_subdirectory(formats)
add_subdirectory(model)
add_subdirectory(session)
add_subdirectory(storage)
