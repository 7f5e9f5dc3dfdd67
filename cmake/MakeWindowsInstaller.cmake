# CPack runs this once it has made the zip. It makes the installer from the same files, with NSIS.

cmake_policy(VERSION 3.25)

find_program(makensis makensis PATHS "$ENV{ProgramFiles\(x86\)}/NSIS" REQUIRED)
set(resources "${CMAKE_CURRENT_LIST_DIR}/../resources")
set(files "${CPACK_TEMPORARY_DIRECTORY}")

# NSIS has its own pages in every language. The few words of ours come from the .po files.
set(codes en zh zh_TW ja de es ru)
set(languages English SimpChinese TradChinese Japanese German Spanish Russian)
foreach(code language IN ZIP_LISTS codes languages)
    set(po "")
    if(NOT code STREQUAL en)
        file(READ "${resources}/translations/${code}.po" po)
    endif()
    string(APPEND script "!insertmacro MUI_LANGUAGE ${language}\n")
    foreach(words IN ITEMS "Snake" "Console edition" "Snake map" "Snake level pack" "Snake recording")
        string(MAKE_C_IDENTIFIER "${words}" name)
        if(po MATCHES "\nmsgid \"${words}\"\nmsgstr \"([^\"]+)\"")
            set(words "${CMAKE_MATCH_1}")
        endif()
        string(APPEND script "LangString ${name} \${LANG_${language}} \"${words}\"\n")
    endforeach()
endforeach()

# In reverse order, a folder comes after all that is in it.
file(GLOB_RECURSE paths LIST_DIRECTORIES ON RELATIVE "${files}" "${files}/*")
list(SORT paths ORDER DESCENDING)
string(APPEND script "!macro DeleteFiles\n")
foreach(path IN LISTS paths)
    string(REPLACE "/" "\\" installed "$INSTDIR/${path}")
    if(IS_DIRECTORY "${files}/${path}")
        string(APPEND script "RMDir \"${installed}\"\n")
    else()
        string(APPEND script "Delete \"${installed}\"\n")
    endif()
endforeach()
string(APPEND script "!macroend\n")

set(generated "${CPACK_TOPLEVEL_DIRECTORY}/generated.nsh")
file(WRITE "${generated}" "${script}")
cmake_path(NATIVE_PATH files files)
execute_process(
    COMMAND "${makensis}" -V2 -WX "-DVERSION=${CPACK_PACKAGE_VERSION}" "-DFILES=${files}" "-DGENERATED=${generated}"
            "-DOUTPUT=${CPACK_PACKAGE_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}-setup.exe"
            "${resources}/windows/installer.nsi"
    COMMAND_ERROR_IS_FATAL ANY)
