#!/usr/bin/env bash
# Brings each .po file up to date with the English in the source, and says what it still lacks.
#
#   update-translations.sh [CODE]   also starts CODE.po, such as fr.po or zh_TW.po
#
# $SNAKE_TRANSLATIONS names another folder of .po files. Entries are sorted and carry no dates or
# line numbers, so that two branches seldom touch the same lines.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
folder=${SNAKE_TRANSLATIONS:-resources/translations}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

{
    find resources -name '*.snakemap' -o -name '*.snakepack' | LC_ALL=C sort |
        xargs sed -n -e 's/^name: \(.*\)/message("map name", "\1");/p' \
            -e 's/^chapter-[0-9]*: \(.*\) | \(.*\)/message("\1"); message("\2");/p' \
            -e 's/^hint: \(.*\)/message("level hint", "\1");/p'
    sed -n 's/^ *"name": \(".*"\),$/message("theme name", \1);/p' resources/themes/*.json
} >"$work/names.cpp"

xgettext --output="$work/desktop.pot" --no-location --keyword= --keyword={Name,Comment,Keywords} \
    resources/linux/*.desktop resources/linux/*.xml

find core ui app "$work" -name '*.cpp' -o -name '*.h' | LC_ALL=C sort |
    xgettext --files-from=- --output=- --c++ --qt --from-code=UTF-8 --no-location \
        --keyword= --keyword=message:1,1t --keyword=message:1c,2,2t --keyword=plural:1,2 \
        --add-comments=Translators: --package-name=Snake |
    msgcat --use-first - "$work/desktop.pot" |
    sed -e '/^"POT-Creation-Date:/d' -e '/^"Report-Msgid-Bugs-To:/d' \
        -e '/^#,/s/, \(no-\)\{0,1\}c-format//' -e '/^#$/d' >"$work/snake.pot"

if [[ $# -gt 0 && ! -e $folder/$1.po ]]; then
    # A language whose plural rule gettext does not know starts with that of English.
    msginit --no-translator --locale="$1.UTF-8" --input="$work/snake.pot" --output-file=- |
        sed -e '/^# /d' -e 's/YEAR-MO-DA HO:MI+ZONE//' \
            -e 's/nplurals=INTEGER; plural=EXPRESSION/nplurals=2; plural=(n != 1)/' >"$folder/$1.po"
fi

for po in "$folder"/*.po; do
    sed '1s/^\xEF\xBB\xBF//' "$po" | # Notepad's byte-order mark
        msgmerge --quiet --no-fuzzy-matching - "$work/snake.pot" |
        msgattrib --no-obsolete --no-location --no-wrap --sort-output --output-file="$work/merged.po"
    cmp -s "$work/merged.po" "$po" || cp "$work/merged.po" "$po"
    msgfmt --check --statistics --verbose --output-file=/dev/null "$po"
done
