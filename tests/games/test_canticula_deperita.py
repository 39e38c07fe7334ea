from fractions import Fraction

import pytest

from narrator.core import Refused
from narrator.evals.laws import seen_by
from narrator.games.canticula_deperita import CanticulaDeperita
from narrator.games.canticula_deperita.scripture import SCRIPTURE
from narrator.library.pages import find_pages, read_page
from support.sitting import Sitting

WREN = "keeper-1"
CHANT, MOTION = "Lather, rinse and repeat", "Turn it twice, slowly"


@pytest.fixture
def circle():
    return Sitting(CanticulaDeperita, 1).move(WREN, "arrive", chant=CHANT, tool="coin")


def outcomes(circle):
    return [event.cue.outcome for event in circle.events("cue")]


def test_rituals_pile_up_until_the_world_ends(circle):
    assert circle.match.deadline == 1800
    assert outcomes(circle.move(WREN, "attempt").move(WREN, "perform", recital="lather rinse AND repeat!")) == [
        "success"
    ]

    circle.expire().move(WREN, "Bring a trinket to cast lots on", now=1900)
    assert circle.match.deadline == 3700
    circle.expire().move(WREN, "Bring a trinket to move", phrase=MOTION)
    assert len(set(circle.game.passages)) == 3

    circle.move(WREN, "attempt").move(WREN, "perform", recital=CHANT, fixed=["tails"])
    assert circle.events("chip")[0].chip.result == "tails"
    assert outcomes(circle.move(WREN, "read_sign")) == []
    assert outcomes(circle.move(WREN, "perform", recital=MOTION)) == ["success"]

    for _ in range(3):
        assert outcomes(circle.move(WREN, "attempt").move(WREN, "perform", recital=MOTION)) == ["failure"]
    assert circle.move(WREN, "confess").game.ending == "forgotten"


def test_a_slip_is_placed_and_a_success_forgives_it(circle):
    circle.move(WREN, "attempt").move(WREN, "perform", recital="Lather and rinse, repeat")
    assert "word 2, “and”, is out of order" in circle.events("note")[0].text
    assert circle.game.keepers[WREN].failures == 1
    assert circle.move(WREN, "attempt").move(WREN, "perform", recital=CHANT).game.keepers[WREN].failures == 0


def test_the_words_are_shown_only_until_they_are_first_got_right(circle):
    circle.move(WREN, "attempt").move(WREN, "perform", recital="Lather, rinse")
    assert CHANT in seen_by(WREN, circle.move(WREN, "attempt").match)
    assert CHANT not in seen_by(WREN, circle.move(WREN, "perform", recital=CHANT).match)
    assert CHANT not in seen_by(WREN, circle.move(WREN, "attempt").match)


def test_rituals_may_not_be_easy(circle):
    with pytest.raises(Refused, match="too easy"):
        circle.expire().move(WREN, "Bring a text to chant", phrase="om om om om om")
    with pytest.raises(Refused, match="cannot make the move"):
        circle.move(WREN, "Bring a trinket to cast lots on").expire().move(WREN, "Bring a trinket to cast lots on")


def test_a_rite_under_way_is_finished_when_time_passes(circle):
    assert outcomes(circle.move(WREN, "attempt").expire().move(WREN, "perform", recital=CHANT)) == ["success"]
    assert set(circle.moves(WREN)) == {"enshrine"}


def test_keepers_may_hurry_time_or_give_up():
    pair = Sitting(CanticulaDeperita, 2, quick=True)
    pair.move(WREN, "Let time pass").move("keeper-2", "agree").move(WREN, "enshrine").move("keeper-2", "enshrine")
    assert len(pair.game.passages) == 2
    pair.move(WREN, "The rituals are too hard").move("keeper-2", "agree").move(WREN, "confess")
    assert pair.move("keeper-2", "confess").game.ending == "forgotten"


def test_an_ai_keeper_with_two_rituals_must_roll_above_two_twice(circle):
    match = circle.expire().move(WREN, "Bring a text to chant").match
    attempt = match.offer_of(WREN, "attempt").id
    rolls = [(first, second) for first in range(1, 21) for second in range(1, 21)]
    games = [match.fixing(pair).apply(WREN, attempt, {"deed": "I dig."}, by_ai=True).game for pair in rolls]
    assert Fraction(sum(not game.keepers[WREN].failures for game in games), 400) == Fraction(18, 20) ** 2


def test_readings_credit_other_games_on_the_shelf():
    pages = [read_page(path) for slug, path in find_pages().items() if slug != "canticula-deperita"]
    assert {passage.source for passage in SCRIPTURE} <= {f"{page.title}, by {page.author}" for page in pages}


def test_a_seed_always_reads_the_same_page(circle):
    reading = circle.events("say")[-1]
    assert reading.asked == "From the rules of Everything I Gave, I Gave For You, by Ursidice"
    assert reading.text == circle.game.passages[0].text
