from fractions import Fraction

from support.sitting import Sitting, bundled

SwordInTheStone = bundled("sword-in-the-stone")

KNIGHTS = WREN, OTTO, MABEL = "knight-1", "knight-2", "knight-3"


def two_have_voted(wrens, ottos):
    stone = Sitting(SwordInTheStone)
    for knight in KNIGHTS:
        stone.move(knight, "tell_tale")
    return stone.move(WREN, "vote", choice=wrens).move(OTTO, "vote", choice=ottos)


def test_the_ruler_gives_each_other_knight_a_quest_and_anyone_may_then_stop():
    stone = two_have_voted(OTTO, WREN).move(MABEL, "vote", choice=OTTO)
    stone.move(OTTO, "Give Wren a quest").move(OTTO, "Give Mabel a quest")
    assert stone.move(WREN, "ride_again").move(MABEL, "stop").game.ending == "legend"


def test_a_corrupted_knight_must_win_every_duel_to_ruin_the_realm():
    found = two_have_voted(OTTO, WREN).odds(MABEL, "vote", lambda game, events: game.ending, choice=MABEL)
    assert found["ruin"] == Fraction(1, 4)


def test_only_the_living_count_once_the_corrupted_knight_falls():
    game = two_have_voted(OTTO, WREN).move(MABEL, "vote", choice=MABEL, fixed=["heads", "tails"]).game
    assert (game.fallen, game.ruler) == ([WREN, MABEL], OTTO)


def test_tied_knights_may_defer():
    stone = two_have_voted(OTTO, MABEL).move(MABEL, "vote", choice=WREN)
    assert stone.move(WREN, "defer").move(OTTO, "defer").game.ruler == MABEL


def test_a_duel_over_a_tie_crowns_nobody_and_heirs_return():
    stone = two_have_voted(OTTO, MABEL).move(MABEL, "vote", choice=WREN).move(WREN, "Duel Otto", fixed=["heads"])
    assert (stone.game.fallen, stone.game.ruler) == ([OTTO], "")
    for knight in KNIGHTS:
        stone.move(knight, "ride_again")
    assert (stone.game.age, stone.game.fallen) == (2, [])
