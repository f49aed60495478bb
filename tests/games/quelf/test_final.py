from tests.support.quelf import Play, card, roolz


def won_final(play):
    return play.reach_final().do("ana", "go").do("ana", "next").do("ben", "give_up")


def test_the_finish_needs_no_exact_roll_and_starts_the_final_with_a_printed_category():
    for seed in range(12):
        play = Play(seed=seed).stack(card("scatterbrainz", ""), card("scatterbrainz", "Fruit"))
        view = play.reach_final().view()
        assert (play.at("ana"), view["final"]) == (play.game.finish, True)
        assert view["card"]["text"] == "Fruit"


def test_the_finalist_goes_first_and_gives_two_answers_to_everyone_elses_one():
    play = Play(3).reach_final().do("ana", "go")
    due = []
    for _ in range(4):
        due.append((play.view()["ring"]["answers_due"], play.seconds_left))
        play.do("ben", "next")
    assert due == [(2, 10), (1, 10), (1, 10), (2, 10)]


def test_a_finalist_who_types_must_type_two_different_answers():
    play = Play(answers="typed").reach_final().do("ana", "go")
    assert [field.required for field in play.offers("ana")["answer"].fields] == [True, True]
    assert "repeated" in play.do("ana", "answer", text="fig", text2="Fig").progress.headline


def test_the_finalist_wins_if_anyone_else_fails():
    progress = won_final(Play()).do("cy", "continue").progress
    assert (progress.over, progress.winners) == (True, ("ana",))


def test_a_failed_finalist_stays_on_the_finish_and_tries_again_without_rolling():
    play = Play(3).reach_final().do("ana", "go").do("ana", "give_up").do("ana", "continue")
    assert (play.at("ana"), play.who_may("roll")) == (play.game.finish, {"ben"})
    play.skip().skip()
    assert (play.view()["final"], play.moves("ana")) == (True, {"go"})


def test_with_final_penalty_a_failed_final_costs_the_cards_penalty():
    play = Play(final_penalty=True).reach_final().do("ana", "go").do("ana", "give_up")
    assert play.at("ana") == play.game.finish - 2


def test_a_player_caught_on_the_finish_pays_and_must_roll_to_get_back():
    play = Play().under(roolz("global", "bow")).turn_of("dee")
    play.place(ana=play.game.finish).do("ben", "catch", player="ana", rule="bow")
    assert play.do("ana", "confess").skip().moves("ana") == {"roll"}


def caught_in_the_final(player):
    play = Play(3).under(roolz("global", "bow")).reach_final().do("ana", "go")
    play.do("ben", "catch", player=player, rule="bow")
    return play.do("ana", "next").do("ben", "give_up").do("ana", "continue")


def test_a_catch_upheld_against_the_finalist_voids_the_final():
    play = caught_in_the_final("ana").do("ana", "confess")
    assert (play.progress.winners, play.who_may("roll")) == ((), {"ben"})


def test_open_catches_are_settled_before_anyone_is_crowned():
    play = caught_in_the_final("cy")
    assert not play.progress.over
    assert play.do("cy", "confess").progress.winners == ("ana",)


def test_a_finalist_who_is_cleared_is_crowned():
    play = caught_in_the_final("ana").do("ana", "contest").do("cy", "vote", upheld=False)
    assert play.progress.winners == ("ana",)


def test_a_finalist_who_discards_their_roolz_gives_up_the_final():
    play = won_final(Play().under(roolz("action", "hop"), "ana")).do("ana", "discard_roolz")
    assert (play.at("ana"), play.progress.over) == (0, False)


def test_after_last_call_the_round_is_finished_and_the_leader_plays_a_final():
    play = Play().place(ana=4, ben=9, cy=7).turn_of("cy").last_call()
    assert play.skip().who_may("roll") == {"dee"}
    assert (play.skip().view()["turn"], play.view()["final"]) == ("ben", True)
    play.do("ben", "go").do("ben", "next").do("cy", "give_up").do("ben", "continue")
    assert play.progress.winners == ("ben",)


def test_after_last_call_each_failed_final_passes_to_the_next_furthest():
    play = Play(3).place(ana=4, ben=9, cy=7).turn_of("cy").last_call().skip()
    finalists = []
    for _ in range(4):
        finalists.append(player := play.view()["turn"])
        play.do(player, "go").do(player, "give_up").do(player, "continue")
    assert finalists == ["ben", "cy", "ana", "ben"]
