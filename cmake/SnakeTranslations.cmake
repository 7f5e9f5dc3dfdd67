# Compiles each language's .po file into the programs, and into the files that a desktop reads.

# snake_embed_translations(TARGET)
#
# Defines snake::kLanguages and snake::kCatalogues, with one entry for English and one for each file
# in resources/translations. They are constants: nothing runs at start-up.
function(snake_embed_translations target)
    find_program(SNAKE_MSGFMT msgfmt REQUIRED NO_CMAKE_FIND_ROOT_PATH)
    set(folder "${PROJECT_SOURCE_DIR}/resources/translations")
    file(GLOB files CONFIGURE_DEPENDS "${folder}/*.po")
    # The game began in Chinese, so lists of languages have that next to English.
    list(PREPEND files "${folder}/zh.po")
    list(REMOVE_DUPLICATES files)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/catalogues.cpp")
    add_custom_command(
        OUTPUT "${source}"
        COMMAND "${CMAKE_COMMAND}" "-DMSGFMT=${SNAKE_MSGFMT}" "-DFILES=${files}" "-DSOURCE=${source}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Compiling the translations"
        VERBATIM)
    target_sources(${target} PRIVATE "${source}")
    # Plural rules are written without the brackets that compilers ask for.
    set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS -w SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# snake_install_translated(desktop|xml TEMPLATE DESTINATION)
#
# Installs TEMPLATE, which is in English, with every language added.
function(snake_install_translated format template destination)
    file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/translations/*.po")
    cmake_path(GET template FILENAME name)
    # msgfmt wants the files in one folder with a list of them, which is not kept by hand.
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}.po")
    list(TRANSFORM files REPLACE ".*/(.*)\\.po$" "\\1" OUTPUT_VARIABLE codes)
    list(JOIN codes " " codes)
    file(CONFIGURE OUTPUT "${folder}/LINGUAS" CONTENT "${codes}\n")
    add_custom_command(
        OUTPUT "${name}"
        COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" "-DFOLDER=${folder}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMAND "${CMAKE_COMMAND}" -E env --unset=LINGUAS "${SNAKE_MSGFMT}" --${format} -d "${folder}"
                --template "${CMAKE_CURRENT_SOURCE_DIR}/${template}" -o "${name}"
        DEPENDS ${files} "${template}" "${folder}/LINGUAS"
        VERBATIM)
    add_custom_target(translated-${name} DEPENDS "${name}")
    add_dependencies(snake-desktop translated-${name})
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}" DESTINATION "${destination}")
endfunction()

# Copies a .po file without the two things that editors write and msgfmt refuses: a byte-order mark,
# and a message with an empty plural form, which is left untranslated.
function(_snake_copy_for_msgfmt from to)
    file(READ "${from}" po)
    string(ASCII 239 187 191 byte_order_mark)
    string(REGEX REPLACE "^${byte_order_mark}" "" po "${po}")
    string(REPLACE "\r" "" po "${po}")
    set(first_form "\nmsgstr\\[0\\][^\n]*(\n\"[^\n]*)*")
    set(up_to_an_empty_form "(\nmsgstr[^\n]*(\n\"[^\n]*)*)*\nmsgstr\\[[1-9]\\] \"\"\n[^\"]")
    string(REGEX REPLACE "${first_form}(${up_to_an_empty_form})" "\nmsgstr[0] \"\"\\2" po "${po}\n\n")
    file(WRITE "${to}" "${po}")
endfunction()

# The build runs this file as a script: to copy FILES into FOLDER, or to compile them into SOURCE.
if(CMAKE_SCRIPT_MODE_FILE AND FOLDER)
    foreach(file IN LISTS FILES)
        cmake_path(GET file FILENAME name)
        _snake_copy_for_msgfmt("${file}" "${FOLDER}/${name}")
    endforeach()
elseif(CMAKE_SCRIPT_MODE_FILE)
    set(count 1)
    foreach(file IN LISTS FILES)
        cmake_path(GET file STEM code)
        set(copy "${SOURCE}.${code}.po")
        _snake_copy_for_msgfmt("${file}" "${copy}")
        execute_process(COMMAND "${MSGFMT}" --check --no-hash --endianness=little -o "${SOURCE}.mo" "${copy}"
                        COMMAND_ERROR_IS_FATAL ANY)
        file(READ "${SOURCE}.mo" hex HEX)
        string(REGEX REPLACE ".." "0x\\0," bytes "${hex}")
        # A plural rule is a C expression of n, so the compiler can read it.
        file(STRINGS "${SOURCE}.mo" header REGEX "^Plural-Forms:")
        if(NOT header MATCHES "plural *=([-n0-9 ()?:!=<>&|%+*/]+)")
            message(FATAL_ERROR "${file} has no Plural-Forms line with a rule.")
        endif()
        string(APPEND arrays "const unsigned char kMo${count}[]{${bytes}};\n")
        string(APPEND catalogues "    {\"${code}\", kMo${count}, [](std::uint64_t n) -> std::size_t { return ${CMAKE_MATCH_1}; }},\n")
        string(APPEND languages ", Language{${count}}")
        math(EXPR count "${count} + 1")
    endforeach()
    file(WRITE "${SOURCE}" "// Written by cmake/SnakeTranslations.cmake.
#include \"core/text/catalogue.h\"

namespace snake {
namespace {
${arrays}
constexpr Catalogue kAll[]{
    {\"en\", {}, nullptr},
${catalogues}};
constexpr Language kNumbers[]{Language::English${languages}};
}
constinit const std::span<const Catalogue> kCatalogues = kAll;
constinit const std::span<const Language> kLanguages = kNumbers;
}
")
endif()
