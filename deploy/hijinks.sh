#!/bin/sh
# The `hijinks` command on a console: it works on the service's settings and data.
set -eu

if [ "$(id -u)" != 0 ]; then
    exec sudo "$0" "$@"
fi

# What is stored must belong to the hub, and what is written out to whoever asked for it.
user=hijinks
case "${1-} ${2-}" in
"backup "* | "decks export") user=${SUDO_USER:-root} ;;
esac

export HIJINKS_CONFIG=/etc/hijinks/settings.toml HIJINKS_DATA_DIR=/var/lib/hijinks
export HOME=/var/cache/hijinks
umask 077
# Either may read any file, such as a deck in a private home folder, but writes only as itself.
exec setpriv --reuid "$user" --regid "$(id -g "$user")" --init-groups \
    --securebits +no_setuid_fixup --inh-caps +dac_read_search --ambient-caps +dac_read_search \
    /opt/hijinks/current/bin/hijinks "$@"
