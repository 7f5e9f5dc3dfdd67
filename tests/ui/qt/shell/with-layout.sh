#!/usr/bin/env bash
# Runs a suite once for each keyboard layout, each on an X server of its own.
set -euo pipefail
for layout in us fr de ru tr 'us(dvorak)' 'us(colemak)'; do
    echo "== $layout"
    # -noreset keeps the layout after setxkbmap has gone. A first key makes the keyboard that xdotool
    # types on the server's own, so that the layout is set on that one.
    # shellcheck disable=SC2016
    SNAKE_LAYOUT=$layout QT_QPA_PLATFORM=xcb xvfb-run -a -s '-noreset -screen 0 1280x900x24' \
        sh -c 'xdotool key Shift_L && setxkbmap "$SNAKE_LAYOUT" && exec "$@"' - "$@"
done
