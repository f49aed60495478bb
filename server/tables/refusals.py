"""Refusals that come from the table, not from a game's rules."""

from ..games.refusals import Refusal


class NoSuchTable(Refusal):
    pass


class UnknownToken(Refusal):
    pass


class HostOnly(Refusal):
    pass


class SaveFailed(Refusal):
    pass
