from fractions import Fraction

import pytest

from narrator.core import Refused
from narrator.games.speak_with_dead import SpeakWithDead
from support.sitting import Sitting


@pytest.fixture
def pair():
    return Sitting(SpeakWithDead, 2, quick=True)


def test_a_whole_night():
    night = Sitting(SpeakWithDead, 2)
    for seat in ("medium-2", "medium-1"):
        night.move(seat, "answer", answer="A sceptic.").move(seat, "answer", answer="The well sings.")
        assert night.game.phase == "gathering"
        night.move(seat, "handle_deck")
    night.move("medium-1", "ask", question="Did you drown?", fixed=["7D"]).move("medium-1", "interpret")
    night.move("medium-2", "ask", question="Were you alone?", fixed=["KS"]).move("medium-2", "pass_turn")
    night.move("medium-1", "ask", question="Was it Tom?", fixed=["5D"]).move("medium-1", "pass_turn")
    assert night.game.facts == {"Did you drown?": "yes", "Were you alone?": "no"}
    assert (night.game.deck.discards, len(night.game.deck.cards)) == (["7D", "KS", "5D"], 49)

    night.move("medium-2", "propose").move("medium-1", "agree").move("medium-1", "answer").move("medium-2", "answer")
    assert night.game.ending == "certain"


def test_the_odds_of_silence_and_of_an_apparition(pair):
    def response(game, events):
        cues = [event for event in events if event.cue]
        return "silence" if not cues else "apparition" if "figure" in cues[0].text else "sign"

    found = pair.odds("medium-1", "ask", response)
    assert (found["silence"], found["apparition"]) == (Fraction(5, 13), Fraction(3, 13))


@pytest.mark.parametrize(
    ("card", "outcome", "told"),
    [
        ("6H", None, "memory"),
        ("JD", "yes", "child"),
        ("QC", None, "woman"),
        ("KS", "no", "man"),
        ("9C", None, "violence"),
    ],
)
def test_the_card_sets_the_cue_and_is_never_named_in_it(pair, card, outcome, told):
    (event,) = pair.move("medium-1", "ask", fixed=[card]).events("cue")
    assert event.cue.outcome == outcome
    assert told in event.cue.facts
    assert pair.game.card.suit[:-1] not in event.cue.facts + event.text


@pytest.mark.parametrize("line", ["What do you mean by that?", "Can you tell us more?"])
def test_the_medium_cannot_ask_for_clarification(pair, line):
    with pytest.raises(Refused, match="no asking the dead to explain"):
        pair.move("medium-1", "ask", fixed=["8H"]).move("medium-1", "interpret", reading=line)


def test_mediums_ask_in_turn(pair):
    assert "ask" not in pair.moves("medium-2")
    assert "ask" not in pair.move("medium-1", "ask").moves("medium-1")


def test_a_lone_medium_may_simply_ask_again():
    alone = Sitting(SpeakWithDead, 1, quick=True)
    alone.move("medium-1", "ask", question="Anyone?", fixed=["8D"]).move("medium-1", "ask", fixed=["2C"])
    assert (alone.game.facts, alone.game.card) == ({"Anyone?": "yes"}, "2C")


def test_a_hand_on_the_deck_stops_the_answer_and_passes_play_on(pair):
    pair.move("medium-1", "ask", fixed=["8C"]).move("medium-2", "touch_deck")
    assert pair.events("hush")
    assert (pair.game.phase, pair.game.turns.current) == ("asking", "medium-2")


def test_an_empty_deck_is_reshuffled(pair):
    pair.arrange(deck={"cards": [], "discards": ["9H", "2S"]}).move("medium-1", "ask", fixed=["2S"])
    assert (pair.game.deck.cards, pair.game.deck.discards) == (["9H"], [])


def test_one_doubter_keeps_the_night_going(pair):
    assert pair.move("medium-1", "propose").move("medium-2", "decline").game.phase == "asking"


def test_the_night_ends_when_the_last_medium_flees(pair):
    assert pair.move("medium-1", "flee").game.ending is None
    assert pair.move("medium-2", "flee").game.ending == "fled"


def test_a_question_may_be_repeated_until_it_gets_a_yes_or_no():
    alone = Sitting(SpeakWithDead, quick=True)
    for card in ("2D", "9H", "9S"):
        alone.move("medium-1", "ask", question="Was it Tom?", fixed=[card])
    with pytest.raises(Refused, match="answered that already"):
        alone.move("medium-1", "ask", question="was it tom")
    with pytest.raises(Refused, match="answered that already"):
        alone.move("medium-1", "pass_turn").move("medium-1", "ask", question="Was it Tom?")


@pytest.mark.parametrize("card", ["8D", "8S"])
@pytest.mark.parametrize(
    ("question", "is_open"),
    [
        ("What was your groom's name?", True),
        ("Spirit, tell us your name.", True),
        ("We mean no harm. By whose hand did you die?", True),
        ("Who killed you, poor thing?", True),
        ("Are you alone? And tell me your name.", False),
        ("When you died, were you alone?", False),
        ("Do you know who did it?", False),
    ],
)
def test_only_a_question_of_yes_or_no_makes_a_fact(card, question, is_open):
    alone = Sitting(SpeakWithDead, 1, quick=True)
    alone.move("medium-1", "ask", question=question, fixed=[card]).move("medium-1", "pass_turn")
    assert (question not in alone.game.facts) == is_open
