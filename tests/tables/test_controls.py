from random import Random

import pytest

from hijinks.server.games.refusals import NotNow
from tests.support.party import Party, turn_offers


def party_in(phase):
    return Party().start().play_until(lambda game: game["phase"] == phase, Random(1))


def test_pause_freezes_the_clock_and_the_game():
    party = party_in("scatter").wait(4)
    party.act("Ben", "pause")
    view = party.wait(600).view("Ben")
    assert (view["status"], view["game"]["deadline"], turn_offers(view)) == ("paused", None, [])
    party.act("Cy", "resume")
    assert party.seconds_left == 6


def test_a_deadline_does_not_drift_as_other_things_change():
    party = party_in("scatter")
    deadline = party.game["deadline"]
    for number in range(5):
        assert party.wait(0.0004).join(f"Guest {number}").game["deadline"] == deadline


def test_an_action_first_expires_what_is_due():
    party = party_in("scatter")
    party.clock.seconds += 10
    with pytest.raises(NotNow, match="Time's up"):
        party.act("Ana", "next")


def test_an_undone_roll_comes_up_the_same_with_the_same_card():
    party = party_in("roll")
    roller, before = party.name(party.game["turn"]), party.view()
    rolled = party.act(roller, "roll")["game"]
    undone = party.act("Ana", "undo")
    assert party.game == before["game"]
    assert undone["version"] == before["version"] + 2
    assert roller in undone["recent"][-1]["text"]
    assert party.act(roller, "roll")["game"] == rolled


def test_undo_puts_the_clock_back_too():
    party = party_in("scatter").wait(3)
    party.act("Ben", "next")
    party.wait(8).act("Ana", "undo")
    assert party.seconds_left == 7


def test_undo_keeps_a_player_who_has_joined_since():
    party = party_in("roll").join("Dee")
    assert party.ids["Dee"] in party.act("Ana", "undo")["game"]["positions"]


def test_skip_ends_a_running_clock():
    assert party_in("scatter").act("Ana", "skip")["game"]["phase"] == "scatter_time_up"


def test_the_host_can_tap_for_a_player_who_is_awaited():
    party = Party().start()
    assert party.act("Ana", "act_for", move="p2:roll")["game"]["waiting_for"] == ["p1", "p3"]


def test_the_host_can_end_a_game_and_start_another_with_the_same_seats():
    party = party_in("scatter")
    ended = party.act("Ana", "end")
    assert (ended["status"], ended["game"]["deadline"]) == ("finished", None)
    assert party.start().game["phase"] == "roll_off"
    assert (party.seated, party.offer("Ana", "undo")) == (["Ana", "Ben", "Cy"], None)


def test_a_game_that_was_ended_while_paused_does_not_pause_the_next():
    party = party_in("roll")
    party.act("Ben", "pause")
    party.act("Ana", "end")
    assert party.start().view()["status"] == "playing"
