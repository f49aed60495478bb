"""Seeded bots that play whole games through a table, and what must hold after every action."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

from hijinks.decks.library import built_in_decks
from hijinks.server.games.refusals import BadInput, NotNow
from tests.support.party import Party, turn_offers, valid_values

MARK = re.compile(r"<<(\w+)>>")
SIDE_MOVES = {"catch", "challenge", "redraw"}
UPSETS = {"undo", "skip", "pause", "act_for", "discard_roolz", "last_call", "leave", "kick"}


def _marked(card):
    """The card with a mark in each part that somebody must not see."""
    marks = {}
    if card.secret:
        marks["secret"] = "classified" if card.classified else "secret"
    if card.type == "quizzle":
        marks["text"] = "question"
        marks |= {} if card.choices else {"answer": "answer"}
        marks |= {"extra_answer": "extra"} if card.extra_answer else {}
    elif card.classified:
        marks |= {"text": "classified", "title": "classified"}
    elif card.timed:
        marks |= {"text": "timed", "title": "timed"}
    return replace(card, **{part: f"{getattr(card, part)} <<{m}>>" for part, m in marks.items()})


@cache
def marked_decks():
    return [replace(deck, cards=tuple(map(_marked, deck.cards))) for deck in built_in_decks()]


def check_secrets(view):
    game, me = view["game"], view["you"]
    phase = game["phase"]
    drawer, reader = me is not None and me == game["turn"], me is not None and me == game["referee"]
    allowed = {
        "classified": drawer,
        "secret": drawer or phase == "outcome",
        "timed": drawer or phase != "read_stunt",
        "question": reader or phase != "read_question",
        "answer": reader or phase in ("extra_credit", "outcome"),
        "extra": reader or phase == "outcome",
    }
    lasting = [rule for rule in game["lasting"] if me is None or rule["owner"] != me]
    assert not MARK.findall(json.dumps(lasting))
    rest = {**view, "recent": None, "game": {**game, "lasting": None}}
    assert all(allowed[mark] for mark in MARK.findall(json.dumps(rest))), (me, game)
    assert set(MARK.findall(json.dumps(view["recent"]))) <= {"question"}
    if game["card"] and "answer" in game["card"]:
        assert allowed["answer"]


def check_game_can_go_on(views):
    tv = views[None]
    game = tv["game"]
    assert set(game["positions"]) == {player["id"] for player in tv["players"]}
    assert all(0 <= space < len(game["board"]) for space in game["positions"].values())
    moves = {offer["type"] for view in views.values() for offer in turn_offers(view)}
    if tv["status"] == "playing":
        assert moves
    if game["hearing"]:
        assert moves <= {"confess", "contest", "card_made_me", "vote"}


class Bots:
    def __init__(self, seed, upsets=0.0, store=None):
        self.luck = luck = Random(seed)
        self.upsets = upsets
        self.party = Party(3 + seed % 6, store, marked_decks).start(
            seed=seed,
            length=luck.choice(["short", "short", "standard"]),
            answers=luck.choice(["spoken", "spoken", "typed"]),
            final_penalty=luck.random() < 0.3,
        )
        self.standing, self.lapsed = {}, set()

    def play(self):
        """Yields the TV's view after each action, once everyone's view has been checked."""
        for _ in range(5000):
            tv = self.party.view()
            names = [person["name"] for person in tv["players"] + tv["audience"]]
            views = {None: tv} | {name: self.party.view(name) for name in names}
            self._check(views)
            yield tv
            if tv["status"] == "finished":
                return
            self._step(views)
        raise AssertionError("The game did not end.")

    def _check(self, views):
        for view in views.values():
            check_secrets(view)
            assert len({offer["type"] for offer in view["offers"]}) == len(view["offers"])
        check_game_can_go_on(views)
        offers = {offer["id"]: offer["fields"] for v in views.values() for offer in v["offers"]}
        assert not offers.keys() & self.lapsed
        assert all(self.standing.get(key, fields) == fields for key, fields in offers.items())
        self.lapsed |= self.standing.keys() - offers.keys()
        self.standing = offers

    def _step(self, views):
        luck, party, tv = self.luck, self.party, views[None]
        if len(tv["players"]) < 3 or (luck.random() < self.upsets / 5 and len(views) < 12):
            party.join(f"Guest {len(party.ids)}")
            return
        if tv["game"]["deadline"] and luck.random() < 0.15:
            party.wait(party.seconds_left + 0.01)
            return
        party.clock.seconds += 0.01
        offers = [(name, offer) for name, view in views.items() for offer in view["offers"]]
        roll = luck.random()
        wanted = UPSETS if roll < self.upsets else SIDE_MOVES if roll > 0.93 else ()
        options = [(name, offer) for name, offer in offers if offer["type"] in wanted] or [
            (name, offer)
            for name, offer in offers
            if offer["kind"] == "turn" or offer["type"] == "resume"
        ]
        # By type first, or eight Next buttons would drown out the one Give up.
        type = luck.choice(sorted({offer["type"] for _, offer in options}))
        name, offer = luck.choice([option for option in options if option[1]["type"] == type])
        # A catch at random may name a rule that doesn't bind that player just now.
        with suppress(*((BadInput, NotNow) if type == "catch" else ())):
            party.act(name, type, offer["id"], **valid_values(offer, luck))
            self.lapsed.add(offer["id"])
