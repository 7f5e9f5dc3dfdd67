snake_add_library(formats
    SOURCES
        map_header.cpp
        map_note.cpp
        map_reader.cpp
        map_source.cpp
        map_writer.cpp
        nibbles_import.cpp
        nsnake_import.cpp
        parsed_map.cpp
        recording_header.cpp
        recording_inputs.cpp
        recording_layout.cpp
        recording_reader.cpp
        recording_values.cpp
        recording_writer.cpp
        snakemap_parser.cpp
    PUBLIC snake::model snake::text)
