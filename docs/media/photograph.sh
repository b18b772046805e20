#!/usr/bin/env bash
# Plays the game in kitty on a display of its own, and saves the pictures in this folder.
#
#     cargo build --release && docs/media/photograph.sh target/release/ninefold
#
# Needs Xvfb, kitty, xdotool, ImageMagick and the DejaVu Sans Mono font.
set -euo pipefail

program=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
scratch=$(mktemp -d)
# Seconds for the screen to settle.
pause=${PAUSE:-2}

Xvfb -displayfd 3 -screen 0 2000x1400x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
trap "kill $!; rm -r '$scratch'" EXIT
until [ -s "$scratch/display" ]; do sleep 0.1; done
export DISPLAY=":$(cat "$scratch/display")" LIBGL_ALWAYS_SOFTWARE=1 LANG=C.UTF-8
unset TMUX NO_COLOR

# photograph NAME BOARD COLUMNSxROWS KEYS ARGUMENT...
photograph() {
    local name=$1 board=$2 size=$3 keys=$4 home window key
    shift 4
    home=$(mktemp -d -p "$scratch")
    echo "board = \"$board\"" >"$home/config.toml"
    NINEFOLD_HOME=$home kitty --config NONE -o "font_family=DejaVu Sans Mono" -o font_size=15 \
        -o background=#16181d -o foreground=#d7d7d7 -o window_padding_width=10 \
        -o remember_window_size=no -o update_check_interval=0 \
        -o "initial_window_width=${size%x*}c" -o "initial_window_height=${size#*x}c" \
        "$program" "$@" 2>/dev/null &
    window=$(xdotool search --sync --onlyvisible --class kitty | tail -1)
    xdotool windowfocus "$window"
    sleep $((2 * pause))
    for key in $keys; do
        xdotool key "$key"
        sleep 0.2
    done
    sleep "$pause"
    import -window "$window" png:- | convert - +dither -colors 200 -strip "PNG8:$here/$name.png"
    kill $!
    wait $! || true
}

chain=(--practice xy-chain --seed 7)
killer=(--rules killer --level easy --seed 1)
hint="question question question"
photograph pixels pixels 80x24 "$hint" "${chain[@]}"
photograph characters text 80x24 "$hint" "${chain[@]}"
photograph killer-pixels pixels 80x24 "a Down Down" "${killer[@]}"
photograph killer-characters text 80x24 "a Down Down" "${killer[@]}"
photograph large text 120x40 "$hint" --practice xy-wing --seed 1
