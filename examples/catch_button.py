"""A big red "Catch!" button for the coffee table, in Quelf. Enter stands in for the button.

python examples/catch_button.py http://localhost:4545 CODE
"""

# A catch names a player and a rule, and one button can name neither. So it means the likeliest
# case: whoever is on the spot has broken the newest rule that binds them. If that is a wrong
# guess, they contest it and the room votes.
#
# On a Raspberry Pi, in place of the loop over sys.stdin:
#
#     button = gpiozero.Button(17, bounce_time=0.1)
#     button.when_pressed = lambda: print(press(table))
#     signal.pause()

import sys
from contextlib import suppress

from hijinks.api.client import Hub, Refused, Table, Unreachable


def press(table: Table) -> str:
    view = table.view()
    game = view["game"]
    if view["status"] != "playing" or not game or game["id"] != "quelf":
        return "No game of Quelf is being played."
    player = game["ring"]["speaker"] if game.get("ring") else game["turn"]
    rules = [
        rule["id"]
        for rule in game["roolz"] + game["lasting"]
        if rule["owner"] in (None, player)  # A rule with no owner binds everyone.
        and not rule["classified"]
        and player not in rule["suspended_for"]
    ]
    if not rules:
        return "The player on the spot has no rule to break."
    # Only somebody at the table can catch, but a button can't take turns. So it sits down for
    # just this moment. The hub merges several presses for one slip into one catch.
    seat = table.join("The Button")
    try:
        seat.act("catch", player=player, rule=rules[-1])
    finally:
        seat.act("leave")
    return "Caught!"


if len(sys.argv) != 3:
    sys.exit(__doc__)
try:
    table = Hub(sys.argv[1]).table(sys.argv[2])
except (Refused, Unreachable, ValueError) as error:
    sys.exit(str(error))

print("Press Enter to catch, and Ctrl-C to stop.")
with suppress(KeyboardInterrupt):
    for _ in sys.stdin:
        try:
            print(press(table))
        except (Refused, Unreachable) as error:
            print(error)
