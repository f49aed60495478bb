from collections import Counter
from itertools import count, pairwise

import pytest

from hijinks.server.games.quelf.board import lay_board
from hijinks.server.games.quelf.cards import CARD_TYPES
from tests.support.quelf import Play, card, roolz


def roll_off(seed):
    play = Play(seed=seed)
    rolls = {player: play.do(player, "roll").game.die for player in play.game.seating.players}
    return play, {player for player, pips in rolls.items() if pips == max(rolls.values())}


def test_everyone_begins_on_start_and_rolls_off_at_once():
    play = Play()
    assert set(play.game.positions.values()) == {0}
    assert play.phase == "roll_off"
    assert play.who_may("roll") == {"ana", "ben", "cy", "dee"}


def test_the_highest_roll_goes_first():
    play, highest = next(each for each in map(roll_off, count()) if len(each[1]) == 1)
    assert (play.phase, play.who_may("roll")) == ("roll", highest)


def test_only_those_tied_for_highest_roll_again():
    play, highest = next(each for each in map(roll_off, count()) if len(each[1]) == 2)
    assert (play.phase, play.who_may("roll")) == ("roll_off", highest)


@pytest.mark.parametrize("seed", range(12))
def test_a_roll_moves_that_many_spaces_and_draws_by_the_colour(seed):
    view = Play(seed=seed).place(ana=3).turn_of("ana").do("ana", "roll").view()
    assert view["positions"]["ana"] == 3 + view["die"]
    assert view["card"]["type"] == view["board"][3 + view["die"]]


def test_the_die_has_six_faces():
    assert {Play(seed=seed).do("ana", "roll").game.die for seed in range(60)} == {1, 2, 3, 4, 5, 6}


def test_play_passes_to_the_left_and_round_the_table():
    assert Play().draw(roolz("action", "a")).do("ana", "got_it").who_may("roll") == {"ben"}
    play = Play().draw(roolz("action", "a"), player="dee").do("dee", "got_it")
    assert play.who_may("roll") == {"ana"}


@pytest.mark.parametrize(
    ("length", "players", "spaces"),
    [
        ("standard", 4, 30),
        ("standard", 5, 24),
        ("short", 3, 20),
        ("short", 8, 16),
        ("long", 4, 45),
        ("long", 8, 36),
    ],
)
def test_the_board_spreads_the_five_types_with_no_two_alike_in_a_row(length, players, spaces):
    for seed in range(50):
        start, *coloured, finish = lay_board(length, players, seed)
        counts = Counter(coloured)
        assert (start, len(coloured), finish) == ("start", spaces, "finish")
        assert set(counts) == set(CARD_TYPES)
        assert max(counts.values()) - min(counts.values()) <= 1
        assert all(one != other for one, other in pairwise(coloured))


def test_a_penalty_moves_back_and_draws_no_card():
    play = Play().draw(card("stuntz", penalty=3)).do("ana", "go").do("ana", "give_up")
    assert play.at("ana") == 7
    assert play.do("cy", "continue").who_may("roll") == {"ben"}


def test_nobody_goes_back_past_start():
    play = Play().draw(card("stuntz", penalty=3)).place(ana=1).do("ana", "go").do("ana", "give_up")
    assert play.at("ana") == 0


def test_movers_may_share_a_space():
    play = Play().draw(card("stuntz")).place(ben=8).do("ana", "go").do("ana", "give_up")
    assert play.at("ana") == play.at("ben") == 8


def test_the_pause_after_a_card_ends_by_itself():
    play = Play().draw(card("stuntz")).do("ana", "go").do("dee", "did_it")
    assert play.wait(4.9).phase == "outcome"
    assert play.wait(0.1).phase == "roll"


def test_waiting_for_a_person_has_no_deadline():
    assert Play().turn_of("ana").wait(3600).who_may("roll") == {"ana"}


def test_placeholders_become_names_and_other_braces_stay_text():
    play = Play().place(cy=9).draw(card("stuntz", "{player} {left} {right} {leader} {0} {x.y} {"))
    assert play.view()["card"]["text"] == "Ana Ben Dee Cy {0} {x.y} {"


def test_pace_multiplies_the_timers():
    assert Play(pace=2).draw(card("stuntz", timed=True)).do("ana", "go").seconds_left == 60


def test_a_reshuffle_leaves_out_cards_in_force():
    kept, other = roolz("action", "kept"), roolz("talking", "other")
    play = Play().under(kept, "cy")
    assert {play.draw(kept, other).view()["card"]["text"] for _ in range(8)} == {"other"}
