#!/bin/sh
# What runs inside the compositor: sound is sent to the TV, and the browser shows the lobby.
set -u

# Left alone, a Raspberry Pi plays through its headphone socket, at 40%.
choose_speaker() {
    sink=$(pactl list short sinks | cut -f 2 | grep -i -m 1 -e "${KIOSK_SPEAKER:-hdmi}") ||
        sink=@DEFAULT_SINK@
    pactl set-default-sink "$sink"
    pactl set-sink-mute "$sink" 0
    pactl set-sink-volume "$sink" 100%
}

# A TV that is switched on later appears as a new speaker.
LC_ALL=C pactl subscribe | {
    choose_speaker
    while read -r event; do
        case $event in "Event 'new' on sink #"*) choose_speaker ;; esac
    done
} 2>/dev/null &

# The browser's profile goes in memory, to spare the SD card. A snap may not write there.
[ -e /snap/bin/chromium ] || export TMPDIR="$XDG_RUNTIME_DIR"
/opt/hijinks/current/bin/hijinks kiosk
# cage ends only when all that it started has, and then systemd starts it again.
trap '' TERM
kill 0
