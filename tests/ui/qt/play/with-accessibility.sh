#!/usr/bin/env bash
# Runs a suite on an X server and an accessibility bus of its own. Without them Qt sends no such events.
set -euo pipefail
export QT_QPA_PLATFORM=xcb QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1
# shellcheck disable=SC2016
xvfb-run -a dbus-run-session sh -c \
    'dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus org.a11y.Bus.GetAddress && exec "$@"' - "$@"
