#!/bin/sh
# Puts Parlour in this user's applications menu. Run it again after moving the folder.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/parlour.desktop
icon=$share/icons/hicolor/256x256/apps/parlour.png
mkdir -p "${entry%/*}" "${icon%/*}"
cat "$here/parlour.png" >"$icon"
# A desktop entry unescapes its command twice, and reads % as a field code.
program=$(printf '%s' "$here/parlour" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v -e '^#' -e '^Exec=' "$here/parlour.desktop"
    printf 'Exec="%s"\n' "$program"
} >"$entry"
printf 'Parlour is in the menu. To take it out, delete:\n%s\n%s\n' "$entry" "$icon"
