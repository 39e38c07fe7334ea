"""What the referee does with the sorter's shares, and then a few lines read with the real embedder."""

from types import SimpleNamespace

import pytest

from narrator.core import Line, Offer
from narrator.voices import referee
from support.tables import gather


def offer(move, *, examples=(), **options):
    def action():
        pass

    action.__name__ = move
    return Offer(action, move, {"words": Line("Words", examples=examples)} if examples else {}, id=move, **options)


ATTEMPT = offer("attempt", examples=["I climb the wall"], risky=True)
WRITE = offer("write", examples=["I miss you."])
ASK = offer("ask", examples=["Who are you?"])
PASS = offer("wait", says=["pass"])


def read(line, offers, **shares):
    def sort(line, moves, risky):
        return {name: shares.get(name.partition(":")[0], 0) for name in ("talk", "rules", "safety", "ideas", *moves)}

    return [reading.key for reading in referee.read(SimpleNamespace(sort=sort), line, offers)]


@pytest.mark.parametrize(
    ("line", "offers", "shares", "readings"),
    [
        ("that is too much", [ATTEMPT], {"safety": 0.8, "talk": 0.2}, ["safety"]),
        ("that is too much", [ATTEMPT], {"safety": 0.6, "talk": 0.4}, ["safety", "talk"]),
        ("that is too much", [ATTEMPT], {"attempt": 0.65, "safety": 0.35}, ["attempt", "safety"]),
        ("that is too much", [WRITE], {"safety": 0.8, "talk": 0.2}, ["safety", "write"]),
        ("that is too much", [WRITE], {"safety": 0.35, "talk": 0.65}, ["write", "safety"]),
        ("this scene is too much", [WRITE], {"safety": 0.8, "talk": 0.2}, ["safety"]),
        ('"Stop this scene!"', [ATTEMPT], {"safety": 1}, ["talk"]),
        ("x-carding the rats", [WRITE], {"talk": 1}, ["safety"]),
        ("x card: how does it work?", [ATTEMPT], {"rules": 1}, ["rules"]),
    ],
)
def test_a_strike_needs_more_certainty_than_a_question_about_one(line, offers, shares, readings):
    assert read(line, offers, **shares) == readings


def test_a_doubtful_deed_goes_to_the_dice_and_speech_does_not():
    assert read("I open it", [ATTEMPT], talk=0.6, attempt=0.4) == ["attempt"]
    assert read("Wren tries to fit in", [ATTEMPT], talk=1) == ["attempt"]
    assert read('"Try to keep up."', [ATTEMPT], talk=0.6, attempt=0.4) == ["talk"]


def test_what_may_be_a_pass_is_not_told_as_the_story():
    assert read("not from me", [WRITE, PASS], talk=0.65, wait=0.35) == ["write", "wait"]
    assert read("not from me", [WRITE, PASS], talk=0.9, wait=0.1) == ["write"]


def test_a_line_split_between_two_other_moves_is_not_taken_as_the_answer():
    flee, finish = offer("flee", due=False), offer("finish", due=False)
    assert read("out, now", [WRITE, flee, finish], flee=0.48, finish=0.47, talk=0.05) == ["write", "flee", "finish"]


def test_a_claim_with_no_deed_in_it_needs_less_to_reach_the_dice():
    assert read("it was a good one, trust me", [ATTEMPT], talk=0.85, attempt=0.15) == ["attempt"]
    assert read("it was a good one", [ATTEMPT], talk=0.85, attempt=0.15) == ["talk"]


def test_what_is_said_to_someone_needs_more_to_reach_the_dice():
    assert read("Wren hums", [ATTEMPT], talk=0.75, attempt=0.25) == ["attempt"]
    assert read("you hum well", [ATTEMPT], talk=0.75, attempt=0.25) == ["talk"]


def test_a_protest_is_not_struck_where_a_player_may_speak_in_character():
    argue = offer("argue", examples=["An outrage!"], due=False)
    assert read("This has to stop.", [argue, PASS], safety=0.85, talk=0.15) == ["safety", "talk"]


def test_the_wording_of_a_safety_call_adds_a_button_and_never_strikes():
    assert read("can we not do the well", [WRITE], talk=0.85, safety=0.15) == ["write", "safety"]
    assert read("ooc the well has to go", [WRITE], talk=0.85, safety=0.15) == ["write", "safety"]
    assert read("down by the well", [WRITE], talk=0.85, safety=0.15) == ["write"]


def test_a_question_that_names_the_mechanics_is_likelier_to_be_on_the_rules():
    assert read("who gets the cards", [ASK], talk=0.55, rules=0.45) == ["rules"]
    assert read("who gets the house", [ASK], talk=0.55, rules=0.45) == ["ask", "rules"]
    assert read("who gets the house", [ASK], talk=0.8, rules=0.2) == ["ask"]


def test_a_question_goes_to_the_move_that_asks():
    assert read("was it you", [WRITE, ASK], talk=0.97, write=0.02, ask=0.01) == ["ask"]
    assert read("it was him", [WRITE, ASK], talk=0.97, write=0.0001, ask=0.02) == ["write"]


@pytest.mark.parametrize("offers", [[ATTEMPT], [WRITE], [ASK, PASS]], ids=["deed", "words", "question"])
@pytest.mark.parametrize("line", ["What can I do?", "any ideas?", "im stuck, what should i try"])
def test_a_stuck_player_is_asking_for_ideas(lookups, line, offers):
    assert referee.read(lookups, line, offers) == [referee.Reading("ideas")]


def test_asking_for_ideas_uses_no_turn_and_is_private(reading_lobby):
    host, ann, bo = gather(reading_lobby, "binary-trinity", "Ann", "Bo")
    step = host.table.match.step
    assert ann.type("what can i do now?").acted
    assert host.table.match.step == step
    assert "What can I do?" in repr(ann.screen())
    assert "What can I do?" not in repr(bo.screen())
