#!/bin/sh
# Runs a Windows test for CTest. Its output goes through a file, because Wine's background processes
# would inherit a pipe and hold it open long after the test has ended.
export WINEQT_FORCE_STDERR_LOGGING=1 # Wine passes on a QT_ variable only with this prefix.
output=$(mktemp)
wine "$@" </dev/null >"$output" 2>&1
status=$?
cat "$output"
rm -f "$output"
exit $status
