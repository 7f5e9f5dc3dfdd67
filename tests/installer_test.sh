#!/usr/bin/env bash
# Installs, upgrades and uninstalls under Wine, in a Windows of its own.
# Usage: xvfb-run installer_test.sh SETUP.exe
set -euo pipefail
setup=$1

WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=d LC_ALL=C.UTF-8
unset SNAKE_DATA_DIR
trap 'wineserver -k || true; wineserver -w; rm -rf "$WINEPREFIX"' EXIT
wineboot -i >/dev/null 2>&1

user=$WINEPREFIX/drive_c/users/$(id -un)
programs=$user/AppData/Local/Programs/Snake
menu="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Snake"
data=$user/AppData/Roaming/Snake
uninstall_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Snake'

check() {
    "${@:2}" >/dev/null || { echo "FAIL: $1" && exit 1; }
    echo "PASS: $1"
}
not() { ! "$@"; }
soon() {
    for _ in {1..300}; do
        "$@" && return
        sleep 0.1
    done
    false
}
is_registered() { wine reg query "$1" 2>/dev/null; }
game_runs_with() { pgrep -f "snake-desktop.exe.*$1"; }

check "it installs silently" wine "$setup" /S
check "the window is in the Start menu" test -f "$menu/Snake.lnk"
check "so is the console edition" test -f "$menu/Snake (Console edition).lnk"
check "Windows lists it" is_registered "$uninstall_key"
printf 'snakemap 1\nname: Mine\n\n......\n......\n...>..\n......\n' >"$WINEPREFIX/drive_c/my map.snakemap"
check "the programs run" wine "$programs/snake-cli.exe" check 'C:\my map.snakemap'
mkdir -p "$data/maps"
cp "$WINEPREFIX/drive_c/my map.snakemap" "$data/maps/mine.snakemap"

# Windows merges a user's file types into HKCR, where a double click looks for them. Wine 8 does not.
wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null
for type in snakemap snakepack snakegame; do
    touch "$WINEPREFIX/drive_c/my map.$type"
    wine start "C:\\my map.$type" >/dev/null 2>&1 || true # The next line says what failed.
    check "a double click opens a .$type" soon game_runs_with "my map.$type"
done
check "a window opens" soon xdotool search --onlyvisible --name Snake
check "it does not upgrade a game that is running" not wine "$setup" /S
wineserver -k && wineserver -w

echo "Not ours" >"$programs/notes.txt"
echo "From the version before" >"$programs/snake-cli.exe"
check "it upgrades in place, in German" env LC_ALL=de_DE.UTF-8 wine "$setup" /S
check "the programs are the new ones" wine "$programs/snake-cli.exe" --version
check "the Start menu is in German" test -f "$menu/Snake (Konsolenversion).lnk"
check "and in German only" test ! -e "$menu/Snake (Console edition).lnk"

wine "$programs/uninstall.exe" /S
wineserver -w # The uninstaller goes on in a copy of itself.
check "uninstalling leaves only what was not ours" test "$(ls -A "$programs")" = notes.txt
check "the Start menu is clean" test ! -e "$menu"
for key in "$uninstall_key" "HKCU\\Software\\Classes\\"{,Snake}.snake{map,pack,game}; do
    check "$key is gone" not is_registered "$key"
done
check "the player's map is still there" test -f "$data/maps/mine.snakemap"
