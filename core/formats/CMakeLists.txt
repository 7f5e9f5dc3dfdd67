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
        snakemap_parser.cpp
    PUBLIC snake::model snake::text)
