import pytest

from tests.support.quelf import Play, card

EXTRA = {"extra_question": "And now?", "extra_answer": "Twelve"}


def quizzle(**columns):
    return Play().draw(card("quizzle", "How many?", answer="Twenty", **columns))


def test_only_the_player_on_the_right_gets_the_question_and_the_answer():
    play = quizzle()
    assert play.view("dee")["card"]["answer"] == "Twenty"
    assert play.who_may("go") == {"dee"}
    for viewer in ("ana", "ben", None):
        assert set(play.view(viewer)["card"]) == {"type", "penalty", "timed", "classified"}


def test_the_tv_shows_the_question_when_the_reader_says_and_the_answer_after_the_verdict():
    play = quizzle().do("dee", "go")
    assert play.view()["card"]["text"] == "How many?"
    assert "answer" not in play.view()["card"]
    assert play.do("dee", "right").view()["card"]["answer"] == "Twenty"


@pytest.mark.parametrize(("mark", "space"), [("right", 10), ("wrong", 8)])
def test_a_wrong_answer_costs_the_penalty_and_a_right_one_avoids_it(mark, space):
    assert quizzle().do("dee", "go").do("dee", mark).at("ana") == space


@pytest.mark.parametrize(("choice", "space"), [("B", 10), ("A", 8)])
def test_multiple_choice_is_tapped_and_marked_by_the_hub(choice, space):
    play = quizzle(choices=("Ten", "Twenty")).do("dee", "go")
    assert play.who_may("right") == set()
    assert play.do("ana", "choose", choice=choice).at("ana") == space


@pytest.mark.parametrize(
    ("first", "extra", "space"),
    [("right", "right", 11), ("right", "wrong", 10), ("wrong", "right", 9), ("wrong", "wrong", 8)],
)
def test_extra_credit_follows_either_verdict_gains_one_and_costs_nothing(first, extra, space):
    assert quizzle(**EXTRA).do("dee", "go").do("dee", first).do("dee", extra).at("ana") == space


def test_the_penalty_is_paid_before_the_extra_credit():
    play = quizzle(**EXTRA).place(ana=1).do("dee", "go").do("dee", "wrong")
    assert play.do("dee", "right").at("ana") == 1


def test_extra_credit_is_optional_and_its_answer_is_the_readers_alone():
    play = quizzle(**EXTRA).do("dee", "go").do("dee", "right")
    assert play.view("dee")["card"]["extra_answer"] == "Twelve"
    assert "extra_answer" not in play.view("ana")["card"]
    assert play.do("ana", "pass").phase == "outcome"


def test_an_extra_credit_step_onto_the_finish_leaves_the_final_for_the_next_turn():
    play = quizzle(**EXTRA)
    play.place(ana=play.game.finish - 1).do("dee", "go").do("dee", "right").do("dee", "right")
    assert play.do("ana", "continue").who_may("roll") == {"ben"}
    assert play.skip().skip().skip().view()["final"]


def test_on_a_timed_quizzle_the_reader_starts_the_clock_and_gives_the_verdict_after_it():
    play = quizzle(timed=True, seconds=15)
    assert play.seconds_left is None
    assert play.do("dee", "go").seconds_left == 15
    assert (play.wait(60).at("ana"), play.moves("dee")) == (10, {"right", "wrong"})
