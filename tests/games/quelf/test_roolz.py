from tests.support.quelf import Play, card, roolz


def adopt(play, rule, player="ana"):
    return play.draw(rule, player=player).do(player, "got_it")


def test_a_new_roolz_binds_only_once_its_drawer_taps_got_it():
    play = Play().draw(roolz("action", "salute"))
    assert play.view()["card"]["text"] == "salute"
    assert play.who_may("catch") == set()
    assert play.do("ana", "got_it").rules_of("ana") == {"salute"}


def test_a_roolz_lasts_beyond_its_turn():
    play = adopt(Play(), roolz("action", "salute"))
    for _ in range(9):
        play.skip()
    assert play.rules_of("ana") == {"salute"}


def test_a_global_rule_binds_everyone():
    play = adopt(Play(), roolz("global", "bow"))
    suspects = play.offers("ben")["catch"].fields[0].choices
    assert play.rules_of(None) == {"bow"}
    assert [choice.value for choice in suspects] == ["ana", "ben", "cy", "dee"]


def test_a_new_global_rule_replaces_the_old_one_whoever_drew_it():
    play = adopt(adopt(Play(), roolz("global", "bow")), roolz("global", "wink"), "cy")
    assert play.rules_of(None) == {"wink"}


def test_a_new_talking_rule_replaces_the_old_one_and_spares_the_action_rule():
    play = Play().under(roolz("talking", "whisper"), "ana").under(roolz("action", "salute"), "ana")
    assert adopt(play, roolz("talking", "rhyme")).rules_of("ana") == {"rhyme", "salute"}


def test_a_new_action_rule_replaces_the_old_one_and_spares_the_talking_rule():
    play = Play().under(roolz("talking", "whisper"), "ana").under(roolz("action", "salute"), "ana")
    assert adopt(play, roolz("action", "hop")).rules_of("ana") == {"whisper", "hop"}


def test_a_new_rule_spares_other_players_rules_and_lasting_stunts():
    play = Play().under(roolz("action", "salute"), "ben").under(card("stuntz", lasting=True), "ana")
    adopt(play, roolz("action", "hop"))
    assert play.rules_of("ben") == {"salute"}
    assert len(play.view()["lasting"]) == 1


def test_discarding_goes_back_to_start_and_keeps_the_global_rule():
    play = Play().place(ben=12).turn_of("ana").under(roolz("global", "bow"))
    play.under(roolz("talking", "whisper"), "ben").under(roolz("action", "salute"), "ben")
    play.do("ben", "discard_roolz")
    assert (play.at("ben"), play.rules_of("ben"), play.rules_of(None)) == (0, set(), {"bow"})
    assert play.who_may("roll") == {"ana"}


def test_only_a_player_with_a_roolz_of_their_own_can_discard():
    play = Play().turn_of("ana").under(roolz("global", "bow")).under(roolz("action", "hop"), "cy")
    assert play.under(card("stuntz", lasting=True), "ben").who_may("discard_roolz") == {"cy"}


def test_discarding_does_not_escape_an_open_catch():
    play = Play().turn_of("ana").under(roolz("action", "hop"), "cy")
    play.do("ben", "catch", player="cy", rule="hop").do("cy", "discard_roolz")
    assert play.who_may("confess") == {"cy"}
