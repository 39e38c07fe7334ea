from fractions import Fraction
from math import prod

import pytest

from narrator.core import Refused
from narrator.games.are_you_my_maker.rules import GOLEM, AreYouMyMaker
from support.sitting import Sitting


@pytest.fixture
def sands():
    return Sitting(AreYouMyMaker).move(GOLEM, "ask").move(GOLEM, "ask", fixed=[2]).move(GOLEM, "ask")


def scene(sands, vocation):
    sands.move(GOLEM, "meet", fixed=[vocation])
    for _ in range(3):
        assert not {"meet", "choose_master"} & set(sands.moves(GOLEM))
        assert [event.seat for event in sands.move(GOLEM, "ask").events("cue")] == ["gm"]
    return sands


@pytest.mark.parametrize(("master", "ending"), [("dust artist", "servant"), ("none", "wanderer")])
def test_a_whole_search(sands, master, ending):
    scene(sands, 1).move(GOLEM, "roll_hope", fixed=[4])
    scene(sands, 2).move(GOLEM, "gesture").move(GOLEM, "roll_hope", fixed=[3])
    for vocation in (12, 7, 9):
        scene(sands, vocation)
    assert [maker.evidence for maker in sands.game.makers] == [False, True, None, None, None]
    assert (sands.game.hope, "meet" in sands.moves(GOLEM)) == ((8, 6, 4), False)
    with pytest.raises(Refused, match="choose from"):
        sands.move(GOLEM, "choose_master", master="sitar master")

    (attack,) = sands.move(GOLEM, "choose_master", master=master).events("cue")
    assert "pale sandwyrm" in attack.cue.facts
    assert sands.move(GOLEM, "answer").move(GOLEM, "answer").game.ending is None
    assert sands.move(GOLEM, "answer", answer="I say: nobody's.").game.ending == ending


def test_the_odds_of_hope_which_is_rolled_once_a_scene(sands):
    chances = []
    for vocation in range(1, 6):
        chances.append(scene(sands, vocation).odds(GOLEM, "roll_hope", lambda game, _: game.makers[-1].evidence)[True])
        assert "roll_hope" not in sands.move(GOLEM, "roll_hope").moves(GOLEM)
    assert chances == [Fraction(chance) for chance in ("1/4", "3/10", "3/8", "1/2", "3/4")]
    assert prod(1 - chance for chance in chances) == Fraction(21, 512)


def test_a_vocation_does_not_come_twice(sands):
    found = scene(sands, 5).odds(GOLEM, "meet", lambda game, _: game.makers[-1].vocation)
    assert found == dict.fromkeys({*range(1, 13)} - {5}, Fraction(1, 11))


@pytest.mark.parametrize(
    "line",
    [
        *("I say hello.", "I nod. “Friend.”", "I bow and softly whisper my name", "Who are you?", "Hello"),
        *("I go 'help me'", "I exclaim that I am lost.", "I call out to her.", "Please help me.", "My name is Golem."),
        *("I bow, saying her name.", "The golem explains where it came from.", "I kneel. Did you make me"),
        *("I am looking for my maker.", "I sing an old song.", "I open my mouth to speak her name", "I answer yes."),
        *("I read the sign aloud.", "She waits, and I tell her everything.", "I do not move, but ask for water."),
    ],
)
def test_the_golem_cannot_speak(sands, line):
    with pytest.raises(Refused, match="no voice"):
        sands.move(GOLEM, "gesture", gesture=line)


@pytest.mark.parametrize(
    "line",
    [
        *("I say nothing.", "I cannot speak, so I bow.", "I lift the smith's anvil and the twins' cart."),
        *('I point at the rune "RETURN".', "I tilt my head, as if to ask: why?", "I ask with a tilt of my head."),
        *("I tell her by pointing.", "I scratch “MAKER?” in the sand.", "I listen as she sings and tells her tale."),
        *("I wait for her to speak.", "I wait for an answer.", "I nod yes.", "I silently ask for water."),
        *("I point at you.", "I let the smith talk.", "When she turns away, I take the hammer.", "Maybe I just wave?"),
    ],
)
def test_silence_is_not_mistaken_for_speech(sands, line):
    assert [event.text for event in sands.move(GOLEM, "gesture", gesture=line).events("say")] == [line]


def test_the_golem_alone_is_barred_from_table_talk(sands):
    assert "no voice" in sands.game.silenced(GOLEM)
    assert sands.game.silenced("gm") is None
