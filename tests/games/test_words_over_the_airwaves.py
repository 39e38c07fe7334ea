from fractions import Fraction

import pytest

from narrator.core import Refused
from narrator.games.words_over_the_airwaves import WordsOverTheAirwaves
from support.sitting import Sitting

A, B = "scientist-1", "scientist-2"


@pytest.fixture
def radio():
    radio = Sitting(WordsOverTheAirwaves).move(A, "survey").move(B, "survey").move(A, "build", site=[(0, 0)])
    return radio.move(B, "build", fixed=[B, 3]).move(B, "raise_alarm", timescale=6)


def test_a_whole_emergency(radio):
    assert (radio.game.stricken, radio.game.emergency, radio.game.timescale) == (B, 3, 6)
    radio.move(B, "plan", estimate=9).move(A, "assist", estimate=3, fixed=[1, 3])
    assert radio.game.plans[B].difficulty == 9
    assert radio.move(A, "report").game.plans[B].difficulty == 6
    assert radio.move(A, "assist", estimate=3, fixed=[1, 2]).move(A, "report").game.plans[B].difficulty == 6
    assert radio.move(B, "attempt", fixed=[6, 2]).move(B, "report").events("say")[0].asked == "Report: success"
    radio.move(A, "propose").move(B, "agree").move(B, "answer").move(A, "answer")
    assert radio.game.ending == "resolved"


@pytest.mark.parametrize(("estimate", "chance"), [(0, "1"), (3, "8/9"), (6, "11/36"), (9, "0")])
def test_the_odds_of_success(radio, estimate, chance):
    found = radio.move(A, "plan", estimate=estimate).odds(A, "attempt", lambda game, _: game.results[A].success)
    assert found.get(True, 0) == Fraction(chance)


def test_doubles_silence_the_player_and_hold_back_the_result(radio):
    radio.move(A, "plan", estimate=3).move(A, "attempt", fixed=[4, 4, 2, 5], now=100)
    assert (radio.moves(A), radio.match.deadline) == (["listen"], 100 + 7 * 60)
    assert [seat for seat in (A, B) if radio.game.silenced(seat)] == [A]
    with pytest.raises(Refused):
        radio.move(A, "transmit")
    assert (radio.expire().moves(A), radio.game.silenced(A)) == (["report"], None)


def test_the_others_see_the_same_whatever_is_rolled(radio):
    def seen(game, events):
        due = [seat for seat in (A, B) if any(offer.due for offer in game.offers(seat))]
        return str([due, *game.view(B), *(event for event in events if event.audience != (A,))])

    assert len(radio.move(A, "plan", estimate=6).odds(A, "attempt", seen)) == 1


def test_help_reported_after_the_attempt_is_wasted(radio):
    radio.move(B, "plan", what="Dig", estimate=6).move(A, "assist", estimate=3, fixed=[5, 5, 1, 1])
    radio.move(B, "attempt", fixed=[1, 2]).move(B, "report").move(B, "plan", what="Climb", estimate=6)
    assert radio.expire().move(A, "report").game.plans[B].difficulty == 6


def test_nobody_can_tell_that_a_player_is_listening_to_static(radio):
    radio.move(A, "plan", estimate=3).move(A, "attempt", fixed=[4, 4, 2, 5]).move(A, "listen")
    assert ([event.audience for event in radio.match.events], radio.match.due) == ([(A,)], [A, B])


def test_the_emergency_cannot_end_with_a_task_unreported(radio):
    radio.move(A, "plan", estimate=3).move(A, "propose").move(A, "attempt", fixed=[4, 4, 2, 5])
    assert radio.move(B, "propose").game.phase == "emergency"
    assert radio.expire().move(A, "report").move(A, "agree").game.phase == "signing off"
