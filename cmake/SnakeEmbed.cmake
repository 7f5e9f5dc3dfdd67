# Compiles files into a library, so that a program needs nothing beside it and no Qt to find them.

# snake_embed(TARGET FUNCTION PATTERN)
#
# Defines snake::FUNCTION(), which core/library/embedded_files.h declares. It gives the stem and the
# bytes of each file that matches PATTERN, sorted by name. They are constants: nothing runs at start-up.
function(snake_embed target function pattern)
    file(GLOB files CONFIGURE_DEPENDS "${pattern}")
    set(source "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
    add_custom_command(
        OUTPUT "${source}"
        COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DFILES=${files}" "-DSOURCE=${source}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Embedding ${function}"
        VERBATIM)
    target_sources(${target} PRIVATE "${source}")
endfunction()

# The build runs this file as a script to write the source.
if(CMAKE_SCRIPT_MODE_FILE)
    set(entries "")
    foreach(file IN LISTS FILES)
        cmake_path(GET file STEM stem)
        file(SIZE "${file}" size)
        file(READ "${file}" hex HEX)
        string(REGEX REPLACE ".." "\\\\x\\0" escaped "${hex}")
        string(APPEND entries "        EmbeddedFile{\"${stem}\", {\"${escaped}\", ${size}}},\n")
    endforeach()
    list(LENGTH FILES count)
    file(WRITE "${SOURCE}" "// Written by cmake/SnakeEmbed.cmake.
#include \"core/library/embedded_files.h\"

#include <array>

std::span<const snake::EmbeddedFile> snake::${FUNCTION}()
{
    static constexpr std::array<EmbeddedFile, ${count}> kFiles{
${entries}    };
    return kFiles;
}
")
endif()
