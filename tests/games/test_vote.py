from dataclasses import replace

import pytest

from hijinks.server.games.contract import Countdown
from hijinks.server.games.vote import Motion, Vote
from tests.support.quelf import PEOPLE, seating


def call(players, accusers=("ben",), audience=()):
    motion = Motion("Guilty?", "Yes", "No")
    return Vote.call(seating(PEOPLE[:players], audience), "ana", accusers, motion, Countdown(1, 1))


def test_with_three_players_the_third_decides():
    assert call(3).voters == ("cy",)


def test_the_audience_votes_and_no_accuser_does():
    assert call(4, ("ben", "dee"), audience=("zed",)).voters == ("cy", "zed")


def test_when_everyone_accuses_the_later_witnesses_vote():
    assert call(3, ("ben", "cy")).voters == ("cy",)


@pytest.mark.parametrize(
    ("voters", "ballots", "certain", "upheld"),
    [
        (3, [], False, False),
        (3, [True], False, True),
        (3, [True, True], True, True),
        (3, [False, False], True, False),
        (3, [True, False], False, False),
        (2, [True, False], True, False),
        (2, [False], True, False),
        (4, [True, True], False, True),
    ],
)
def test_a_vote_ends_once_certain_and_a_tie_favours_the_player(voters, ballots, certain, upheld):
    vote = call(voters + 2)
    vote = replace(vote, ballots=dict(zip(vote.voters, ballots, strict=False)))
    assert (vote.is_certain, vote.upheld) == (certain, upheld)
