snake_add_library(formats
    SOURCES
        import/nibbles.cpp
        import/nsnake.cpp
        map/end_marks.cpp
        map/map_header.cpp
        map/map_source.cpp
        map/map_writer.cpp
        map/parsed_map.cpp
        map/snakemap_parser.cpp
        map_reader.cpp
        pack/pack.cpp
        pack/pack_chapters.cpp
        pack/pack_reader.cpp
        pack/pack_revisions.cpp
        recording/move_script.cpp
        recording/recording_header.cpp
        recording/recording_inputs.cpp
        recording/recording_reader.cpp
        recording/recording_values.cpp
        recording/recording_writer.cpp
        results_format.cpp
        share/compression.cpp
        share/envelope.cpp
        share_code.cpp
        text_reader.cpp
    PUBLIC snake::model snake::text
    PRIVATE ZLIB::ZLIB)
