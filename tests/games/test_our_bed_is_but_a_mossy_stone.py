from fractions import Fraction

import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

OurBedIsButAMossyStone = bundled("our-bed-is-but-a-mossy-stone")
WREN = "soul-1"
SEEDS = {"nimbleness": 10, "awareness": 6, "caution": 4, "kindness": 0}
THORNS = {"strength": 12, "reach": 6, "boldness": 2, "hunger": 0}


@pytest.fixture
def pod():
    return Sitting(OurBedIsButAMossyStone).move(WREN, "take_shape", seeds=SEEDS, thorns=THORNS)


def deed(pod, roll, grows="yes"):
    return pod.move(WREN, "act").move("oracle", "toss", upward="kindness", downward="hunger", grows=grows, fixed=[roll])


def test_seven_delights_and_then_a_meal(pod):
    for _ in range(7):
        assert "cheers" in str(pod.move(WREN, "act").match.offer_of("oracle", "toss").fields["grows"].options)
        pod.move("oracle", "allow", grows="yes")
    soul = pod.game.souls[WREN]
    assert list(soul["traits"].values()) == [3, -1, -3, -7, -5, 1, 5, 7]
    assert (pod.game.consumed, len(set(pod.game.met))) == (0, 8)
    assert pod.match.view(WREN)[1].rows["Size"] == "10 ft 8 in, like a haystack"

    assert "consumes" in str(pod.move(WREN, "act").match.offer_of("oracle", "toss").fields["grows"].options)
    pod.move("oracle", "toss", upward="hunger", downward="kindness", grows="yes", fixed=[6])
    assert (pod.game.delighted, pod.game.consumed, pod.game.souls[WREN]["growths"]) == (7, 1, 8)
    assert pod.move(WREN, "propose").move(WREN, "answer").game.ending == "fed"


def test_a_pod_that_stops_in_time_stays_gentle(pod):
    assert deed(pod, 11).move(WREN, "propose").move(WREN, "answer").game.ending == "gentle"


@pytest.mark.parametrize(("roll", "grows", "growths"), [(10, "yes", 0), (11, "yes", 1), (20, "no", 0)])
def test_only_a_success_that_delights_brings_growth_and_a_new_human(pod, roll, grows, growths):
    game = deed(pod, roll, grows).game
    assert (game.souls[WREN]["growths"], len(game.met)) == (growths, 1 + growths)


@pytest.mark.parametrize(
    ("upward", "downward", "twentieths"),
    [
        ("kindness", "hunger", 10),
        ("awareness", "caution", 12),
        ("kindness", "boldness", 12),
        ("boldness", "kindness", 8),
        ("nimbleness", "strength", 15),
        ("strength", "nimbleness", 5),
    ],
)
def test_the_odds_follow_signed_traits_up_to_a_sway_of_five(pod, upward, downward, twentieths):
    ruling = {"upward": upward, "downward": downward, "grows": "yes"}
    found = pod.move(WREN, "act").odds("oracle", "toss", lambda game, _: game.delighted, **ruling)
    assert found[1] == Fraction(twentieths, 20)


def test_the_oracle_never_acts_and_names_two_different_traits(pod):
    assert pod.moves("oracle") == []
    with pytest.raises(Refused, match="two different"):
        pod.move(WREN, "act").move("oracle", "toss", upward="reach", downward="reach")


def test_all_twenty_steps_are_taken():
    with pytest.raises(Refused, match="exactly 20"):
        Sitting(OurBedIsButAMossyStone).move(WREN, "take_shape", thorns=THORNS | {"hunger": 1})


def test_a_latecomer_finds_the_same_human(pod):
    pod.match = pod.match.admit("Otto")
    assert len(pod.move("soul-2", "take_shape").game.met) == 1
    assert "act" in pod.moves("soul-2")


def test_the_first_trouble_is_stated_whatever_the_oracle_tells(pod):
    assert [event.text for event in pod.events("note")] == [f"Close by: {pod.match.view(WREN)[0].rows['Here']}"]


def test_an_ai_oracle_names_the_two_traits_most_like_the_deed(pod):
    fields = pod.move(WREN, "act", deed="I hum.").match.offer_of("oracle", "toss").fields
    up, down = fields["upward"].likeness, fields["downward"].likeness
    assert (up.deed, up.rank, down.deed, down.rank) == ("I hum.", 0, "I hum.", 1)
    assert [*up.examples] == [*down.examples] == [*SEEDS, *THORNS]
