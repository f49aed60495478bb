from tests.support.quelf import Play, card, roolz


def test_a_late_joiner_starts_with_whoever_is_furthest_back():
    play = Play(3).place(ana=9, ben=4, cy=6).turn_of("ana").reseat("ana", "ben", "cy", "dee")
    assert play.at("dee") == 4


def test_a_late_joiner_does_not_take_over_a_question_that_is_being_read():
    play = Play(3).draw(card("quizzle", answer="Yes")).reseat("ana", "ben", "cy", "dee")
    assert play.who_may("go") == {"cy"}


def test_a_late_joiner_takes_part_in_the_roll_off():
    play = Play(3).do("ana", "roll").reseat("ana", "ben", "cy", "dee")
    assert play.who_may("roll") == {"ben", "cy", "dee"}


def test_when_the_drawer_leaves_the_next_seat_plays_and_their_roolz_go():
    play = Play().under(roolz("action", "hop"), "ben").draw(card("stuntz"), player="ben")
    play.reseat("ana", "cy", "dee")
    assert (play.who_may("roll"), play.view()["roolz"]) == ({"cy"}, [])


def test_when_the_reader_leaves_the_role_moves_on():
    play = Play().draw(card("quizzle", answer="Yes")).reseat("ana", "ben", "cy")
    assert play.who_may("go") == {"cy"}


def test_when_the_speaker_leaves_the_ring_moves_on():
    play = Play().draw(card("scatterbrainz")).do("ana", "go").do("ana", "next").wait(5)
    play.reseat("ana", "cy", "dee")
    assert (play.view()["ring"]["speaker"], play.seconds_left) == ("cy", 10)


def test_when_the_accused_leaves_the_catch_is_dropped():
    play = Play().turn_of("ana").under(roolz("global", "bow"))
    play.do("ben", "catch", player="cy", rule="bow").reseat("ana", "ben", "dee")
    assert play.who_may("roll") == {"ana"}


def test_the_audience_can_catch_but_not_run_the_ring():
    play = Play(3).under(roolz("global", "bow")).draw(card("scatterbrainz")).do("ana", "go")
    assert set(play.reseat("ana", "ben", "cy", audience=["zed"]).offers("zed")) == {"catch"}


def test_skipping_the_roll_off_passes_over_those_who_have_not_rolled():
    assert Play().do("cy", "roll").skip().who_may("roll") == {"cy"}
