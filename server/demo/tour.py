"""The bots as hosts: a taste of each game in turn, or whole games of one."""

import secrets
from contextlib import suppress
from itertools import chain, cycle
from typing import Any

from hijinks.api.client import Refused

from .moves import people
from .troupe import Troupe

# At a new table of four bots it deals a Roolz first, so there is soon something to catch.
OPENING_SEED = 208

_ARRIVAL_SECONDS = 0.8
_LOBBY_SECONDS = 3
_RECAP_SECONDS = 8
_QUELF_SECONDS = 30
_ROLF_SECONDS = 20
_SECONDS_TO_WAIT_FOR_A_CATCH = 75
_SECONDS_WITH_PEOPLE = 180
_SKIP_THE_ABSENT_SECONDS = 5
_SKIP_THE_IDLE_SECONDS = 130
_BETWEEN_TURNS = ("roll", "choose_phrase")


class Tour:
    def __init__(self, troupe: Troupe, bots: int, only: str | None, leave_no_trace: bool) -> None:
        self._troupe = troupe
        self._bots = bots
        self._only = only
        self._leave_no_trace = leave_no_trace
        self._has_started = False

    def run(self) -> None:
        """Returns when the table has passed to the people at it."""
        ids = [game["id"] for game in self._troupe.view["games"]]
        rolf = [each for each in ids if each != "quelf"]
        in_turn = [self._only] if self._only else chain(*(("quelf", mode) for mode in rolf))
        for game in cycle(in_turn):
            if not self._troupe.bots:
                self._arrive()
            if not self._troupe.host:
                return
            if self._start(game):
                self._play()
                self._troupe.play_for(_RECAP_SECONDS)
                self._take_back_the_result()
            # A game of Rolf has winners however it ends, unless the table empties.
            if self._troupe.view["status"] in ("playing", "paused"):
                self._troupe.leave()
                if people(self._troupe.view):
                    return

    def clear_up(self) -> None:
        if self._has_started and self._troupe.host:
            self._troupe.view = self._troupe.table.view()
            self._take_back_the_result()

    def _arrive(self) -> None:
        # At a table that has had a game, the TV shows what is left of its recap, not the lobby.
        in_lobby = self._troupe.view["status"] == "lobby"
        for _ in range(self._bots):
            self._troupe.add_bot()
            self._troupe.play_for(_ARRIVAL_SECONDS if in_lobby else 0)
        self._troupe.play_for(_LOBBY_SECONDS if in_lobby else 0)
        self._troupe.catch_up()

    def _start(self, game_id: str) -> bool:
        shelf = self._troupe.view["games"]
        game = next((each for each in shelf if each["id"] == game_id), None)
        if game is None or (game["problem"] and not self._only):
            self._troupe.tick()
            return False
        # A game with a seed leaves alone the household's history of the cards that it has seen.
        seed = secrets.randbits(32) if self._has_started else OPENING_SEED
        wanted: dict[str, Any] = {"seed": seed, "length": "short", "circuits": 1}
        if game_id != "quelf":
            wanted["answers"] = "typed"
        known = {option["name"] for option in game["options"]}
        options = {name: value for name, value in wanted.items() if name in known}
        self._as_host("start", game=game_id, options=options)
        self._has_started = True
        return True

    def _play(self) -> None:
        troupe = self._troupe
        began, catches = troupe.now(), troupe.catches
        while troupe.host and troupe.view["status"] != "finished":
            # A refusal means that the game has just moved on.
            with suppress(Refused):
                if self._has_had_its_time(troupe.now() - began, troupe.catches > catches):
                    self._as_host("end")
                else:
                    self._keep_moving()
            troupe.tick()

    def _has_had_its_time(self, seconds: float, seen_a_catch: bool) -> bool:
        view = self._troupe.view
        game = view["game"] or {}
        if self._only or view["status"] != "playing":
            return False
        if game["phase"] not in _BETWEEN_TURNS or game.get("hearing") or game.get("speaker"):
            return False
        if any(person["present"] for person in people(view)):
            return seconds > _SECONDS_WITH_PEOPLE
        if game["id"] != "quelf":
            return seconds > _ROLF_SECONDS
        return seconds > (_QUELF_SECONDS if seen_a_catch else _SECONDS_TO_WAIT_FOR_A_CATCH)

    def _keep_moving(self) -> None:
        view = self._troupe.view
        if view["status"] == "paused" and not any(each["present"] for each in people(view)):
            self._as_host("resume")
        awaited = (view["game"] or {})["waiting_for"]
        slow = [person for person in people(view) if person["id"] in awaited]
        here = any(person["present"] for person in slow)
        patience = _SKIP_THE_IDLE_SECONDS if here else _SKIP_THE_ABSENT_SECONDS
        if slow and len(slow) == len(awaited) and self._troupe.seconds_in_step > patience:
            self._as_host("skip")

    def _take_back_the_result(self) -> None:
        """An undone win leaves the hall of fame, and a game of Quelf that is ended has none."""
        game = self._troupe.view["game"] or {}
        with suppress(Refused):
            if self._leave_no_trace and game.get("winners"):
                self._as_host("undo")
            harmless = game.get("id") == "quelf" or not self._leave_no_trace
            if harmless and self._troupe.view["status"] != "finished":
                self._as_host("end")

    def _as_host(self, type: str, **values: object) -> None:
        if host := self._troupe.host:
            host.seat.act(type, **values)
            self._troupe.catch_up()
