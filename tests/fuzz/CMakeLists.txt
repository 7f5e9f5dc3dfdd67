# Compiled in every test build, so that they keep up with the code and are linted.
add_library(storage_fuzzers OBJECT recording_fuzz.cpp settings_fuzz.cpp)
target_link_libraries(storage_fuzzers PRIVATE snake::storage)

add_library(map_fuzzers OBJECT map_fuzz.cpp nibbles_fuzz.cpp nsnake_fuzz.cpp)
target_link_libraries(map_fuzzers PRIVATE snake::formats)
