#!/usr/bin/env bash
# A whole game of Quelf, with nothing but curl and jq.
#
#   examples/game.sh http://localhost:4545
set -euo pipefail
hub=${1:?Give the address of the hub, such as http://localhost:4545}

# api PATH [TOKEN [BODY]]: a GET, or with a body a POST. A refusal is JSON with a `message`.
api() {
    curl --silent --show-error --noproxy '*' \
        ${2:+--header "Authorization: Bearer $2"} ${3:+--data "$3"} "${hub%/}/api/v1$1"
}

# Whoever makes a table gets a token with the host's powers. Each player gets their own.
made=$(api /tables '' '{}')
code=$(jq -er .code <<<"$made")
table=/tables/$code
players=()
for name in Ana Ben Cy; do
    players+=("$(api "$table/players" '' "{\"name\": \"$name\"}" | jq -er .token)")
done
echo "Watch at ${hub%/}/tv/$code"

start='{"type": "start", "values": {"game": "quelf", "options": {"length": "short", "seed": 1}}}'
view=$(api "$table/actions" "$(jq -r .token <<<"$made")" "$start")

# A view lists what its player may do, so this needs no rules. It turns a view into an action:
# one of the offers that move the game on, with the first choice for each of its fields.
# shellcheck disable=SC2016  # These variables are jq's.
choose='
    [.offers[] | select(.kind == "turn")] | select(length > 0) | .[$luck % length]
    | [.fields[] | select(.required) | {(.name): (.choices // [{value: "socks"}])[0].value}] as $all
    | {type, offer: .id, values: ($all | add // {})}'

while [ "$(jq -er .status <<<"$view")" = playing ]; do
    for token in "${players[@]}"; do
        action=$(api "$table" "$token" | jq -c --argjson luck "$RANDOM" "$choose")
        if [ -n "$action" ]; then
            api "$table/actions" "$token" "$action" | jq -r '.message // .game.headline'
        fi
    done
    view=$(api "$table")
done
jq -r '"The game is \(.status). \(.game.headline)"' <<<"$view"
