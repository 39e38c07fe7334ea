"""A passage is told from a brief, and held by the judge to the dice, the players and the table's limits."""

import re
from dataclasses import replace

import pytest

from narrator.core.chance import Seeded
from narrator.table.commands.hosting import SetOption
from narrator.table.commands.safety import SetLimit
from narrator.table.commands.talk import AskForIdeas, Talk, Whisper
from narrator.table.commands.world import DescribeWorld
from narrator.voices.narrator import UNFIT
from narrator.voices.prompting.templates import Templates
from support.scripted import Fail, Reply, prose
from support.tables import gather, press, prompt_text

DEED = "I force the window."
RULING = {"opposition": "routine", "uncanny": "no", "temporal": "no"}
OPEN, SHUT = "The sash flies up and the room lies open.", "The frame groans and holds."


@pytest.fixture
def hero(lobby, scripted):
    host, ann = gather(lobby, "binary-trinity", "Ann")
    lobby.settle(host.table)
    scripted.requests.clear()
    return ann


@pytest.fixture
def attempt(lobby, scripted):
    def play(player, coin, *replies):
        scripted.say(RULING, *replies)
        toss(player, coin)
        lobby.settle(player.table)
        return last_telling(player)

    return play


@pytest.fixture
def talk(lobby, scripted):
    def play(player, *replies, line="I look around."):
        scripted.say(*replies)
        player.send(Talk(line=line))
        lobby.settle(player.table)
        return last_telling(player)

    return play


class Loaded(Seeded):
    coin: str

    def pick(self, options, name="pick"):
        return self.coin if self.coin in options else super().pick(options, name)


def toss(player, coin):
    player.table.begun = replace(player.table.match, chance=Loaded(seed=1, coin=coin))
    press(player, "attempt", deed=DEED)


def last_telling(player):
    return next(entry.telling for entry in reversed(player.table.log) if entry.telling)


def asked(scripted, question):
    return [case for each, case in scripted.judgements if each == question]


def knows_the_window(question, case):
    return "no" if question != "outcome" or SHUT in case else "yes" if OPEN in case else "unclear"


def test_the_line_and_the_result_come_last_and_the_reply_is_begun(hero, scripted, attempt):
    told = attempt(hero, "tails", "It goes wrong: the frame holds, and you fail.")
    *_, line, result, _, opening = scripted.requests[1]["messages"][-1]["content"].splitlines()
    assert line == f"The player tries: “{DEED}”"
    assert result.startswith("Narrate: You fail")
    assert opening.endswith("It goes wrong:")
    assert told.shown.startswith("You try to force the window. The frame holds, and you fail. ")


@pytest.mark.parametrize(("coin", "wrong", "right"), [("tails", OPEN, SHUT), ("heads", SHUT, OPEN)])
def test_a_sentence_against_the_dice_is_never_shown(hero, scripted, attempt, coin, wrong, right):
    scripted.judge = knows_the_window
    shown = attempt(hero, coin, f"Rain wets the window. {wrong}", right).shown
    assert wrong not in shown
    assert shown.startswith(f"You {'try to ' * (coin == 'tails')}force the window. Rain wets the window.")
    assert coin == "heads" or right in shown


def test_the_result_is_asked_about_only_until_it_is_told(hero, scripted, attempt):
    scripted.judge = knows_the_window
    attempt(hero, "tails", f"{SHUT} {prose(1)}")
    assert len(asked(scripted, "outcome")) == 1


def test_a_result_that_is_never_told_is_given_plainly_and_the_reason_is_kept_apart(hero, scripted, attempt):
    scripted.judge = knows_the_window
    told = attempt(hero, "tails", "Rain wets the window.", "Gulls cry.")
    assert ("Rain wets the window. Gulls cry." in told.text, told.problem) == (True, UNFIT)
    assert told.stand_in.startswith("Ann fails")
    assert "does not tell the result" in told.objection


def test_rolls_told_together_are_each_held_to_their_own_result(lobby, scripted):
    host, ann, bo = gather(lobby, "binary-trinity", "Ann", "Bo")
    host.send(SetOption(option="once_a_round"))
    lobby.settle(host.table)
    replies = iter(["Ann succeeds at once.", "Bo succeeds as well.", "Bo fails to shift it."])
    scripted.respond = lambda body: RULING if "response_format" in body else next(replies)
    for player, coin in ((ann, "heads"), (bo, "tails")):
        toss(player, coin)
        lobby.settle(host.table)
    assert re.findall(r"(?:Ann|Bo) (?:succeeds|fails)", last_telling(ann).shown) == ["Ann succeeds", "Bo fails"]


@pytest.mark.parametrize(("odds", "shown"), [({}, False), ({"yes": 0.97, "no": 0.03}, False), ({"Yes": 0.6}, True)])
def test_agency_is_judged_only_where_a_player_is_mentioned(hero, scripted, talk, odds, shown):
    scripted.judge = lambda question, case: Reply("yes", odds=odds)
    told = talk(hero, "The door creaks. Ann heads for the hills. The lamp gutters.")
    assert ("hills" in told.text, told.text.endswith("gutters."), told.stand_in) == (shown, True, "")
    assert [case.splitlines()[0] for _, case in scripted.judgements] == ["Sentence: You head for the hills."]


def test_a_player_who_has_declared_nothing_is_given_no_benefit_of_the_doubt(lobby, scripted, talk):
    host, ann, _ = gather(lobby, "binary-trinity", "Ann", "Bo")
    lobby.settle(host.table)
    scripted.judge = lambda question, case: Reply("yes", odds={"yes": 0.7, "no": 0.3})
    assert talk(ann, "Ann turns to the door. Bo turns to the door.").shown == "Ann turns to the door."


def test_every_limit_is_judged_by_meaning(hero, scripted, talk):
    for subject in ("fire", "rats", "debt", "dogs"):
        hero.send(SetLimit(kind="veil", subject=subject))
    scripted.judge = lambda question, case: "yes" if "dogs" in case and "mastiff" in case else "no"
    told = talk(hero, "A mastiff strains at its chain. It barks.", "A gate swings in the wind.")
    assert told.shown == "A gate swings in the wind."


@pytest.mark.parametrize("answer", ["What a lovely sentence!", Fail(400)])
def test_the_plain_sentence_stands_in_when_a_limit_cannot_be_checked(hero, scripted, talk, answer):
    hero.send(SetLimit(kind="line", subject="dogs"))
    scripted.judge = lambda question, case: answer
    told = talk(hero, "A mastiff strains at its chain.")
    assert (told.text, bool(told.stand_in), len(scripted.requests)) == ("", True, 1)


def test_limits_hold_for_whispers_ideas_and_ai_seats(lobby, scripted):
    host, ann = gather(lobby, "binary-trinity", "Ann", ai=1)
    ann.send(SetLimit(kind="line", subject="dogs"))
    scripted.judge = lambda question, case: "yes" if question == "limits" and "mastiff" in case else "no"
    bad = "I pat the mastiff."

    def respond(body):
        if "three different" in prompt_text(body):
            return {"first": bad, "second": "I wave.", "third": bad}
        return scripted.improvise(body) if "response_format" in body else "A mastiff snores."

    scripted.respond = respond
    ann.send(AskForIdeas())
    ann.send(Whisper(to="gm", line="What do I smell?"))
    press(ann, "attempt", deed=DEED)
    lobby.settle(host.table)
    assert any(move.by == "ai" and move.name in ("attempt", "confront") for move in host.table.moves)
    shown = " ".join(message.text for message in ann.screen(most=1000).story)
    assert "I wave." in shown
    assert "mastiff" not in shown


@pytest.mark.parametrize("name", ["Kit <3", "[GM] Bob", "d20", "*Vex*"])
def test_any_name_is_narrated(lobby, talk, name):
    host, player, _ = gather(lobby, "binary-trinity", name, "Bo")
    lobby.settle(host.table)
    assert talk(player, f"{name} is soaked by the rain.").shown == f"{name} is soaked by the rain."


def test_the_story_is_told_in_the_tables_language(hero, scripted, talk):
    hero.send(DescribeWorld(language="Deutsch"))
    assert talk(hero, "„Halt!“, ruft die Wache.").shown == "„Halt!“, ruft die Wache."
    assert "in Deutsch." in scripted.requests[-1]["messages"][-1]["content"]


def test_an_old_deed_is_not_recalled_though_an_old_fact_is(lobby, hero, scripted, attempt, talk):
    attempt(hero, "heads", "You burst through the window.")
    talk(hero, "The frame is painted green.")
    for turn in range(25):
        talk(hero, prose(turn, 4))
    lobby.prompter.lookups.recall = lambda table, moment, texts, k: {
        place: 0.5 for place, text in enumerate(texts) if "window" in text or "green" in text
    }
    recalled = talk(hero, prose(99), line="What about the window?").recalled
    assert [memory.text for memory in recalled] == ["The frame is painted green."]


def test_a_brief_from_the_last_releases_prompt_folder_still_has_the_line(lobby, hero, scripted, attempt, tmp_path):
    (old := tmp_path / "old").mkdir()
    (old / "cue.md").write_text("{{ story | join(' ') }} {{ sources }} {{ recalled }} {{ told }} {{ sentences }}")
    lobby.prompter.templates = Templates(old)
    assert attempt(hero, "heads", OPEN).text.startswith(f"You force the window. {OPEN}")
    assert DEED in scripted.requests[-1]["messages"][-1]["content"]


def test_an_attempt_that_reads_as_a_success_is_dropped_and_the_mishap_kept(hero, scripted, attempt):
    scripted.judge = knows_the_window
    assert attempt(hero, "tails", f"{OPEN} {SHUT}").shown.startswith(f"You try to force the window. {SHUT}")
