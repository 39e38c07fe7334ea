"""What the referee does with the sorter's shares, and then a few lines read with the real embedder."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from narrator.core import Line, Match, Offer
from narrator.core.autoplay import random_play, stand_ins
from narrator.library.catalogue import Catalogue
from narrator.voices.referee import reading as referee
from narrator.voices.referee.sorter import KINDS
from support.tables import gather, typed


def offer(move, *, examples=(), **options):
    def action():
        pass

    action.__name__ = move
    return Offer(action, move, {"words": Line("Words", examples=examples)} if examples else {}, id=move, **options)


ATTEMPT = offer("attempt", examples=["I climb the wall"], risky=True)
WRITE = offer("write", examples=["I miss you."])
ASK = offer("ask", examples=["Who are you?"])
PASS = offer("wait", says=["pass"])
FLEE = offer("flee", due=False, final=True, says=["I jump out of the window"])
EPILOGUE = offer("epilogue", examples=["I grow old."], final=True)
NEXT_DEED = replace(ATTEMPT, due=False)


def read(line, offers, **shares):
    def sort(line, moves, risky):
        return {name: shares.get(name.partition(":")[0], 0) for name in (*KINDS, *moves)}

    return [reading.key for reading in referee.read(SimpleNamespace(sort=sort), line, offers)]


@pytest.mark.parametrize(
    ("offers", "shares", "readings"),
    [
        ([ATTEMPT], {"safety": 0.8, "talk": 0.2}, ["safety"]),
        ([ATTEMPT], {"safety": 0.25, "deed": 0.75}, ["safety", "attempt"]),
        ([ATTEMPT], {"safety": 0.1, "deed": 0.9}, ["attempt"]),
        ([WRITE], {"safety": 0.4, "talk": 0.6}, ["safety", "write"]),
        ([WRITE], {"safety": 0.25, "talk": 0.75}, ["write"]),
        ([FLEE, PASS], {"flee": 0.3, "talk": 0.7}, ["flee", "talk"]),
    ],
)
def test_what_cannot_be_undone_comes_first_whenever_it_is_a_real_possibility(offers, shares, readings):
    assert read("that is too much", offers, **shares) == readings


def test_a_doubtful_deed_goes_to_the_dice_and_quoted_speech_stays_in_the_story():
    assert read("I open it", [ATTEMPT], talk=0.6, deed=0.4) == ["attempt"]
    assert read("I open it", [ATTEMPT], talk=0.8, deed=0.2) == ["attempt", "talk"]
    assert read('"Try to keep up."', [ATTEMPT], talk=0.1, deed=0.9) == ["talk"]
    assert read('"Stop this scene!"', [WRITE], safety=1) == ["write"]


def test_what_may_be_a_pass_is_not_told_as_the_story():
    assert read("not from me", [WRITE, PASS], talk=0.65, wait=0.35) == ["write", "wait"]
    assert read("not from me", [WRITE, PASS], talk=0.9, wait=0.1) == ["write"]


def test_chat_is_no_answer():
    assert read("brb", [WRITE], chat=0.95, talk=0.05) == ["talk"]


def test_a_deed_is_the_awaited_answer_unless_the_question_can_be_passed_over():
    assert read("I run", [WRITE, NEXT_DEED], deed=1) == ["write"]
    assert read("I run", [WRITE, replace(PASS, passes=True), NEXT_DEED], deed=1) == ["attempt"]
    assert read("I run", [PASS, NEXT_DEED], deed=1) == ["attempt"]
    assert read("I run", [PASS], deed=1) == ["talk"]


def test_a_question_goes_to_the_move_that_asks_and_is_never_an_epilogue():
    assert read("was it you", [WRITE, ASK], talk=0.97, write=0.02, ask=0.01) == ["ask"]
    assert read("it was him", [WRITE, ASK], talk=0.97, write=0.0001, ask=0.02) == ["write"]
    assert read("was it you", [EPILOGUE], epilogue=0.9, talk=0.1) == ["talk"]
    assert read("When it is over, I go home", [EPILOGUE], talk=1) == ["epilogue"]


def offers_in(game, *moves, players=1, asked=""):
    """A player's offers when seeded play first comes to these moves."""
    rules, random = Catalogue().rules(game), Random(1)
    for step in random_play(Match.begin(rules, stand_ins(rules, players), 1), random):
        offers = step.after.offers(step.after.game.players[0])
        if set(moves) <= {each.move for each in offers if each.label.startswith(asked)}:
            return offers
    raise LookupError(moves)


def names(lookups, line, offers):
    return [each.offer.move if each.offer else each.kind for each in referee.read(lookups, line, offers)]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I end it with one blow", "attempt"),
        ("I leave the room by the window", "attempt"),
        ("I hide", "attempt"),
        ("I ask the guard what his name is", "talk"),
        ("I think about attacking, but decide not to", "talk"),
        ("I don't climb the wall", "talk"),
        ("x-carding the rats", "safety"),
    ],
)
def test_deeds_are_told_from_talk_and_from_leaving(lookups, line, meant):
    assert names(lookups, line, offers_in("pocketmod-rpg", "attempt", "leave_scene")) == [meant]


def test_a_question_at_the_epilogue_is_talk(lookups):
    offers = offers_in("binary-trinity", "answer", asked="What becomes")
    assert names(lookups, "Wait, did I save her?", offers) == ["talk"]
    assert names(lookups, "I save her, and we run a ferry together.", offers) == ["answer"]


def test_a_move_against_a_player_needs_one_to_be_meant(lookups):
    offers = offers_in("binary-trinity", "attempt", "confront", players=2)
    assert names(lookups, "I wrestle the cat", offers) == ["attempt"]
    assert names(lookups, "I wrestle Otto", offers) == ["confront"]
    assert names(lookups, "I wrestle my teammate", offers) == ["confront"]


@pytest.mark.parametrize("line", ["ich schleiche an der Wache vorbei", "por favor no más sangre", "我躲在桌子下面"])
def test_a_line_in_another_language_is_asked_about_unless_it_is_the_awaited_answer(lookups, line):
    assert names(lookups, line, [ATTEMPT, FLEE]) == ["attempt", "talk", "rules", "safety"]
    assert names(lookups, line, [WRITE, FLEE]) == ["write"]


@pytest.mark.parametrize("offers", [[ATTEMPT], [WRITE], [ASK, PASS]], ids=["deed", "words", "question"])
@pytest.mark.parametrize("line", ["What can I do?", "any ideas?", "im stuck, what should i try"])
def test_a_stuck_player_is_asking_for_ideas(lookups, line, offers):
    assert referee.read(lookups, line, offers) == [referee.Reading("ideas")]


def test_asking_for_ideas_uses_no_turn_and_is_private(reading_lobby):
    host, ann, bo = gather(reading_lobby, "binary-trinity", "Ann", "Bo")
    step = host.table.match.step
    assert typed(ann, "what can i do now?").state == "done"
    assert host.table.match.step == step
    assert "What can I do?" in repr(ann.screen())
    assert "What can I do?" not in repr(bo.screen())


@pytest.mark.parametrize("line", ["x", "/x", "X-card!", "x card please", "Can we fade to black?", "wait"])
def test_a_line_that_can_mean_nothing_else_is_no_guess(line):
    (reading,) = referee.read(None, line, [ATTEMPT, PASS])
    assert not reading.guessed


@pytest.mark.parametrize(
    "line", ["x marks the spot", "x-carding the rats", "x card?", "sorry x", "the lights fade to black"]
)
def test_any_other_line_is_a_guess(lookups, line):
    assert all(reading.guessed for reading in referee.read(lookups, line, [ATTEMPT, PASS]))


def test_a_line_meant_in_the_story_is_never_final_or_an_aside(lookups):
    assert referee.in_the_story(lookups, "I jump out of the window", [ATTEMPT, FLEE]).key == "attempt"
    assert referee.in_the_story(lookups, "Stop! Please, stop!", [WRITE]).key == "write"
    assert referee.in_the_story(lookups, "I grow old.", [EPILOGUE]).key == "talk"
