"""A controller for the terminal. It plays any game, because it knows only about offers.

python examples/controller.py http://localhost:4545 CODE NAME
"""

import sys
from collections.abc import Sequence
from contextlib import suppress
from threading import Thread

from hijinks.api.client import Field, Hub, Refused, Table, Unreachable, View


def pick(labels: Sequence[str]) -> int:
    """Raises ValueError, unless what is typed is one of the numbers."""
    for number, label in enumerate(labels, 1):
        print(f"  {number}. {label}")
    return range(1, len(labels) + 1).index(int(input("Number, or Enter to look again: ")))


def ask(field: Field) -> object:
    """None leaves the field out. The hub checks each value, and says what is wrong with it."""
    if field["kind"] == "choice":
        print(field["label"])
        return field["choices"][pick([choice["label"] for choice in field["choices"]])]["value"]
    if field["kind"] == "number":
        typed = input(f"{field['label']} ({field['min']} to {field['max']}): ")
        return int(typed) if field.get("whole") else float(typed)
    if field["kind"] == "text":
        return input(f"{field['label']}: ") or None
    return None  # Other kinds, such as a drawing, are never required.


def show(view: View) -> None:
    game = view["game"] or {}
    print(f"\n== {view['pause_reason'] or game.get('headline', 'In the lobby')} ==")
    # A view holds only what this player may know, so whatever is on a card can be printed.
    for card in [game.get("card") or {}, *game.get("cards", [])]:
        for part, text in card.items():
            if isinstance(text, str):
                print(f"{part}: {text}")
    if game.get("phrase"):
        print(game["phrase"])


def tell_the_news(seat: Table) -> None:
    """Runs beside the prompt, since the others play on while this player thinks."""
    with suppress(Refused, Unreachable):
        for event in seat.events(after=seat.view()["recent"][-1]["seq"]):
            print(f"\n* {event['text']}")


def play(seat: Table) -> None:
    Thread(target=tell_the_news, args=[seat], daemon=True).start()
    while True:
        view = seat.view()
        show(view)
        offers = sorted(view["offers"], key=lambda offer: offer["kind"] != "turn")
        labels = [("YOUR MOVE: " if o["kind"] == "turn" else "") + o["label"] for o in offers]
        try:
            offer = offers[pick(labels)]
            values = {field["name"]: ask(field) for field in offer["fields"]}
            seat.act(offer, **{name: value for name, value in values.items() if value is not None})
        except ValueError:
            continue
        except Refused as refusal:
            print(refusal.message)
        else:
            if offer["type"] == "leave":
                return


if len(sys.argv) != 4:
    sys.exit(__doc__)
url, code, name = sys.argv[1:]
try:
    seat = Hub(url).table(code).join(name)
    try:
        play(seat)
    except (KeyboardInterrupt, EOFError):
        seat.act("leave")
except (Refused, Unreachable, ValueError) as error:
    sys.exit(str(error))
