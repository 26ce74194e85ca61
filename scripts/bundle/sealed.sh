#!/bin/sh
# sealed.sh APP HIDDEN... -- COMMAND...
# In a mount namespace of its own: make APP read-only, hide each HIDDEN folder, and run COMMAND
# with nothing on the PATH. Each step is checked, because a trial without it would prove nothing.
set -eu
app=$1
shift
mount --bind "$app" "$app"
mount -o remount,bind,ro "$app"
if touch "$app/written" 2>/dev/null; then
    echo "$app can still be written to" >&2
    exit 1
fi
while [ "$1" != -- ]; do
    mount -t tmpfs -o ro none "$1"
    if [ -n "$(ls -A "$1")" ]; then
        echo "$1 is still in reach" >&2
        exit 1
    fi
    shift
done
shift
export PATH=/nonexistent
exec "$@"
