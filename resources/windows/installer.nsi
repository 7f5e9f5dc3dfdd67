; Installs Snake for one user, so it needs no administrator. cmake/MakeWindowsInstaller.cmake runs it.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Snake"
!define PROGRAM "$INSTDIR\snake-desktop.exe"
!define MENU "$SMPROGRAMS\Snake"

Name "$(Snake)"
BrandingText "$(Snake) ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Snake"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON ..\icons\snake.ico
!define MUI_UNICON ..\icons\snake.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The languages with their words, and the macro DeleteFiles.
!include /CHARSET=UTF8 "${GENERATED}"

; Windows cannot replace a program that is running, so nothing is touched until it has been closed.
!macro RequireClosed name
    StrCpy $0 "$INSTDIR\${name}" ; The message names $0.
    ${DoWhile} ${FileExists} $0
        ClearErrors
        FileOpen $1 $0 a
        ${IfNot} ${Errors}
            FileClose $1
            ${ExitDo}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(^FileError_NoIgnore) /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro RequireAllClosed
    !insertmacro RequireClosed snake-desktop.exe
    !insertmacro RequireClosed snake-console.exe
    !insertmacro RequireClosed snake-cli.exe
!macroend

!macro AddFileType extension name
    WriteRegStr HKCU "Software\Classes\.${extension}" "" "Snake.${extension}"
    WriteRegStr HKCU "Software\Classes\Snake.${extension}" "" "${name}"
    WriteRegStr HKCU "Software\Classes\Snake.${extension}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "Software\Classes\Snake.${extension}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro RemoveFileType extension
    DeleteRegKey HKCU "Software\Classes\Snake.${extension}"
    ReadRegStr $0 HKCU "Software\Classes\.${extension}" ""
    ${If} $0 == "Snake.${extension}"
        DeleteRegKey HKCU "Software\Classes\.${extension}"
    ${EndIf}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
    !insertmacro RequireAllClosed

    ; The version before knows which files were its own.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FILES}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    CreateDirectory "${MENU}"
    CreateShortcut "${MENU}\$(Snake).lnk" "${PROGRAM}"
    CreateShortcut "${MENU}\$(Snake) ($(Console_edition)).lnk" "$INSTDIR\snake-console.exe"

    !insertmacro AddFileType snakemap "$(Snake_map)"
    !insertmacro AddFileType snakepack "$(Snake_level_pack)"
    !insertmacro AddFileType snakegame "$(Snake_recording)"
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "$(Snake)"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; It removes only what was installed. The player's data is in %APPDATA%\Snake, and stays.
Section Uninstall
    !insertmacro RequireAllClosed

    !insertmacro RemoveFileType snakemap
    !insertmacro RemoveFileType snakepack
    !insertmacro RemoveFileType snakegame
    !insertmacro AnnounceFileTypes

    Delete "${MENU}\*.lnk" ; Their names are in the language of the day that they were made.
    RMDir "${MENU}"
    !insertmacro DeleteFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
