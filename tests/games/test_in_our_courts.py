from fractions import Fraction

import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

InOurCourts = bundled("in-our-courts")

KID, FRIEND, DEMON, FIEND = (f"player-{number}" for number in range(1, 5))


@pytest.fixture
def court():
    return Sitting(InOurCourts, 3, quick=True)


def lined_up(court, *, passed=False, demon=DEMON):
    court.move(demon, "press", kid=KID)
    return court.move(KID, "pass_ball").move(FRIEND, "assist") if passed else court.move(KID, "strive")


def test_a_whole_game(court):
    lined_up(court).move(DEMON, "let_pass").move(KID, "throw", fixed=[8])
    for basket in range(1, 8):
        lined_up(court, passed=True).move(DEMON, "let_pass").move(FRIEND, "report", result="It went in")
        assert court.game.score == {"Kids": 3 * basket, "Demons": 2}
    assert (court.game.ending, court.game.winners) == ("kids", [KID, FRIEND])


@pytest.mark.parametrize(
    ("passed", "defence", "basket", "miss", "chance"),
    [
        (False, "let_pass", 2, 2, Fraction(3, 5)),
        (True, "let_pass", 3, 3, Fraction(3, 5)),
        (False, "foul", 3, 0, Fraction(7, 20)),
        (True, "foul", 4, 0, Fraction(7, 20)),
    ],
)
def test_the_worth_and_odds_of_each_shot(court, passed, defence, basket, miss, chance):
    lined_up(court, passed=passed).move(DEMON, defence)
    found = court.odds(FRIEND if passed else KID, "throw", lambda game, _: tuple(game.score.values()))
    assert found == {(basket, 0): chance, (0, miss): 1 - chance}


def test_the_demons_win_at_21(court):
    lined_up(court.arrange(score={"Kids": 20, "Demons": 20})).move(DEMON, "let_pass")
    court.move(KID, "report", result="It missed")
    assert (court.game.ending, court.game.winners) == ("demons", [DEMON])


def test_two_flagrants_banish_and_the_kids_win_when_no_demon_is_left():
    court = Sitting(InOurCourts, 4, quick=True)
    lined_up(court).move(DEMON, "foul")
    assert court.moves(FIEND) == [], "a shot is fouled once"
    lined_up(court.move(KID, "throw"), demon=FIEND).move(DEMON, "foul").move(KID, "throw")
    lined_up(court, demon=FIEND)
    assert court.moves(DEMON) == []
    lined_up(court.move(FIEND, "foul").move(KID, "throw"), demon=FIEND).move(FIEND, "foul")
    assert (court.game.ending, court.game.winners) == ("banished", [KID, FRIEND])


def test_a_kid_cannot_pass_to_a_demon(court):
    with pytest.raises(Refused, match="choose from Otto"):
        court.move(DEMON, "press", kid=KID).move(KID, "pass_ball", helper=DEMON)


def test_a_full_team_takes_nobody_else():
    court = Sitting(InOurCourts, 3).move(KID, "pick_team", team="Demons").move(KID, "What is your vice?")
    with pytest.raises(Refused, match="choose from Kids"):
        court.move(FRIEND, "pick_team", team="Demons")


def test_the_ball_goes_to_the_next_demon_when_the_one_who_pressed_is_banished():
    court = Sitting(InOurCourts, 6, quick=True)
    first, second, _ = court.game.demons.order
    lined_up(court.arrange(flagrants=court.game.flagrants | {first: 1}), demon=first).move(first, "foul")
    assert court.move(KID, "throw").match.due == [second]


def test_each_kid_has_a_name_of_their_own():
    court = Sitting(InOurCourts, 3).move(KID, "pick_team", team="Kids")
    with pytest.raises(Refused, match="has that name"):
        court.move(KID, "sign_up", name="otto")
    assert court.move(KID, "sign_up", name="Dee").game.names[KID] == "Dee"


def test_a_save_made_between_the_effort_and_the_shot_keeps_both_choices(court):
    assert court.move(DEMON, "press", kid=KID).saved_at(1, phase="deciding").moves(KID) == ["strive", "pass_ball"]
