"""A typed line: held if it cannot be undone, kept if it is early, open to correction, and counted once."""

from dataclasses import replace
from random import Random

import pytest

from narrator.core import Closed, Refused
from narrator.core.autoplay import random_play
from narrator.core.chance import Seeded
from narrator.table import lobby as lobby_module
from narrator.table.commands.hosting import SetOption
from narrator.table.commands.lines import IN_THE_STORY, CorrectLine
from narrator.table.commands.safety import FadeToBlack, NeverMind
from narrator.table.commands.story import EditPassage, StopReply
from narrator.table.commands.talk import ContinueStory
from narrator.table.state import moves
from support.scripted import Gate, Reply
from support.tables import NoLookups, Wall, eventually, gather, lobby_on, messages, offer, press, typed


class ByFirstWord(NoLookups):
    """Sure of every line: one that starts with "I" is a deed, "Enough" is a safety call, and the rest is talk."""

    def sort(self, line, moves, risky):
        kind = "safety" if line.startswith("Enough") else risky if line.startswith("I ") and risky else "talk"
        return dict.fromkeys(("talk", "rules", "safety", "ideas", *moves), 0.0) | {kind: 1.0}


@pytest.fixture
def lobby(scripted, tmp_path):
    with lobby_on(scripted, tmp_path, lookups=ByFirstWord()) as lobby:
        yield lobby


@pytest.fixture
def ann(lobby):
    host, ann = gather(lobby, "binary-trinity", "Ann")
    lobby.settle(host.table)
    return ann


def deeds(guest):
    return [move.values["deed"] for move in guest.table.moves if "deed" in move.values]


def correct(guest, meant):
    (line,) = guest.screen().lines
    return guest.send(CorrectLine(line=line.id, meant=next((key for key in line.others if meant in key), None)))


@pytest.mark.parametrize("mode", ["play", "say", "aside", "rules", "whisper:gm"])
def test_a_guessed_safety_call_is_held_and_a_bare_one_is_not(ann, mode):
    story = ann.screen().story
    assert (typed(ann, "Enough of this", mode=mode).state, ann.screen().story) == ("held", story)
    assert typed(ann, "Enough of this", mode=mode, meant=IN_THE_STORY).state == "done"
    assert ("Enough of this" in repr(ann.screen().story), messages(ann, "struck")) == (True, [])
    assert (typed(ann, "x", mode=mode).state, len(messages(ann, "struck"))) == ("done", 1)


@pytest.mark.parametrize(
    ("slug", "line"),
    [
        ("binary-trinity", "x marks the spot"),
        ("binary-trinity", "Can we skip this part of the forest?"),
        ("binary-trinity", "Stop! Please, stop!"),
        ("pocketmod-rpg", "I end it with one blow"),
        ("pocketmod-rpg", "I leave the room by the window"),
        ("speak-with-dead", "I bolt out of the house"),
    ],
)
def test_the_real_referee_ends_and_erases_nothing_by_a_guess(reading_lobby, slug, line):
    host, ann = gather(reading_lobby, slug, "Ann")
    reading_lobby.settle(host.table)
    final, step = [each.move for each in ann.screen().offers if each.final], host.table.match.step
    typed(ann, line)
    assert not messages(ann, "struck")
    assert not [move for move in host.table.moves[step:] if move.name in final]


def test_an_epilogue_is_confirmed_and_may_be_talk_instead(lobby, ann):
    while not any(each.final and each.text_field for each in ann.screen().offers):
        due = next(each for each in ann.screen().offers if each.due)
        press(ann, due.move, **due.sample(Random(1)))
        lobby.settle(ann.table)
    held = typed(ann, "We sail home at last.")
    assert (held.state, ann.table.match.over) == ("held", False)
    typed(ann, "We sail home at last.", meant=IN_THE_STORY)
    assert (messages(ann, "say")[-1].text, ann.table.match.over) == ("We sail home at last.", False)
    typed(ann, "We sail home at last.", meant=held.readings[0].key)
    assert ann.table.match.over


@pytest.mark.parametrize("answer", ["safety", "never mind"])
def test_the_narrator_stops_while_a_possible_safety_call_is_asked_about(scripted, tmp_path, answer):
    with lobby_on(scripted, tmp_path, lookups=ByFirstWord(), background=True) as lobby:
        scripted.say(Reply("Worms stir. They fill the jar. It cracks.", gate=Gate(after_words=4)), "A twig snaps.")
        _, ann, bo = gather(lobby, "our-bed-is-but-a-mossy-stone", "Ann", "Bo")
        eventually(lambda: "Worms" in repr(ann.screen().story))
        assert typed(bo, "Enough worms").state == "held"
        assert scripted.abandoned.wait(30)
        assert ann.screen().hushed
        assert "Enough" not in repr(ann.screen())
        typed(bo, "Enough worms", meant="safety") if answer == "safety" else bo.send(NeverMind())
        eventually(lambda: not ann.table.owed)
        told = [each.text for each in messages(ann, "narration")]
        assert told == ([] if answer == "safety" else ["Worms stir. A twig snaps."])


def test_a_deed_typed_before_the_last_is_judged_is_played_next(lobby, ann):
    assert [typed(ann, line).state for line in ("I jump", "I duck")] == ["done", "kept"]
    assert deeds(ann) == ["I jump"]
    lobby.settle(ann.table)
    while not deeds(ann)[1:]:  # A failure may first offer a second chance.
        press(ann, next(each.move for each in ann.screen().offers if each.passes))
        lobby.settle(ann.table)
    assert deeds(ann) == ["I jump", "I duck"]


def test_a_new_deed_lets_the_roll_stand(lobby):
    host, ann = gather(lobby, "pocketmod-rpg", "Ann")
    while not any(each.passes for each in ann.screen().offers):
        typed(ann, "I climb")
        lobby.settle(host.table)
    assert typed(ann, "I swim the moat").state == "kept"
    lobby.settle(host.table)
    assert deeds(ann)[-1] == "I swim the moat"


class Failing(Seeded):
    def roll(self, *_):
        return 2


def test_a_deed_is_handed_back_if_letting_the_roll_stand_ends_the_scene(lobby):
    host, ann = gather(lobby, "pocketmod-rpg", "Ann")
    host.table.begun = replace(host.table.match, chance=Failing(seed=1))
    for number in range(10):
        typed(ann, f"I climb ladder {number}")
        lobby.settle(host.table)
        if host.table.match.game.stage == "lull":
            break
    [line] = [each for each in ann.screen().lines if each.waits]
    assert (line.text, line.problem) == (f"I climb ladder {number}", "The scene ended before that could be played.")
    press(ann, next(each.move for each in ann.screen().offers if each.due))
    lobby.settle(host.table)
    assert line.text not in deeds(ann)


def test_a_kept_line_is_its_writers_alone_and_can_be_taken_back(lobby):
    _, ann, bo = gather(lobby, "binary-trinity", "Ann", "Bo")
    typed(ann, "I jump")
    typed(ann, "I duck")
    assert "I duck" not in repr(bo.screen())
    assert ann.send(CorrectLine(line=ann.screen().lines[-1].id)).text == "I duck"
    lobby.settle(ann.table)
    assert deeds(ann) == ["I jump"]


def test_a_reading_is_corrected_in_one_press_with_no_branch_and_no_vote(lobby):
    _, ann, bo = gather(lobby, "binary-trinity", "Ann", "Bo")
    before = ann.table.match.game
    typed(ann, "I wonder")
    typed(bo, "Hurry up", mode="say")
    correct(ann, "talk")
    assert (ann.table.match.game, [each.text for each in messages(bo, "say")]) == (before, ["Hurry up", "I wonder"])
    typed(ann, "Over the wall")
    correct(ann, offer(ann, "attempt").label)
    assert (deeds(ann), [each for each in messages(ann, "note") if each.branch]) == (["Over the wall"], [])


def test_once_the_dice_are_shown_it_is_too_late(lobby, ann):
    typed(ann, "I jump")
    (line,) = ann.screen().lines
    lobby.settle(ann.table)
    with pytest.raises(Closed):
        ann.send(CorrectLine(line=line.id, meant="talk"))


def test_a_guess_that_would_roll_at_once_waits_a_moment(scripted, tmp_path):
    with lobby_on(scripted, tmp_path, lookups=ByFirstWord(), background=True, wall=(wall := Wall())) as lobby:
        _, ann = gather(lobby, "speak-with-dead", "Ann")
        assert (typed(ann, "Who is there?").state, messages(ann, "chip")) == ("kept", [])
        wall.seconds += lobby_module.GRACE_SECONDS
        eventually(lambda: messages(ann, "chip"))


def test_typed_words_do_what_they_say(lobby, ann):
    typed(ann, "I jump")
    typed(ann, "Undo.")
    assert (deeds(ann), typed(ann, "help").panel, typed(ann, "/quit").panel) == ([], "help", "leaving")
    typed(ann, "retell")
    lobby.settle(ann.table)
    assert messages(ann, "narration")[-1].tellings == 2
    with pytest.raises(Refused, match="no such command"):
        typed(ann, "/dance")
    typed(ann, "/roll d6", mode="whisper:gm")
    assert (messages(ann, "say")[-1].text, messages(ann, "say")[-1].channel) == ("/roll d6", "whisper")


def test_a_line_that_is_sent_again_counts_once_even_after_a_restart(lobby, ann, scripted, tmp_path):
    for _ in range(2):
        typed(ann, "Hello", mode="aside", id="one")
    with lobby_on(scripted, tmp_path) as restarted:
        typed(again := restarted.enter(ann.token), "Hello", mode="aside", id="one")
        typed(again, "Hello", mode="aside", id="two")
        assert len(messages(again, "say")) == 2


def test_stop_hangs_up_on_a_stalled_model_and_the_next_turn_is_told(scripted, tmp_path):
    with lobby_on(scripted, tmp_path, background=True) as lobby:
        gate = scripted.hold("The hall is long. It is very dark.", after_words=6)
        _, ann = gather(lobby, "our-bed-is-but-a-mossy-stone", "Ann")
        gate.wait()
        ann.send(StopReply(message=messages(ann, "narration")[-1].id))
        scripted.say("A bell rings. Dust falls.")
        ann.send(ContinueStory())
        eventually(lambda: messages(ann, "narration")[-1].text.startswith("A bell rings. Dust falls."), patience=20)


def test_in_the_story_never_ends_the_game_though_the_last_move_is_like_any_other(lobby):
    host, *guests = gather(lobby, "we-love-you-ninos-pizza", "Ann", "Bo")
    *steps, last = random_play(host.table.match, Random(1))
    with host.table.changing():
        for step in steps:
            moves.make(host.table, step.seat, step.offer.id, step.values)
    ann = next(each for each in guests if each.seat == last.seat)
    sign = last.values["sign"]
    assert typed(ann, sign).state == "held"
    typed(ann, sign, meant=IN_THE_STORY)
    assert (messages(ann, "say")[-1].text, ann.table.match.over) == (sign, False)


def test_people_can_talk_and_plan_while_dice_are_thrown_by_hand(lobby):
    _, ann, bo = gather(lobby, "binary-trinity", "Ann", "Bo")
    ann.send(SetOption(option="real_dice"))
    typed(ann, "I jump")
    lobby.settle(ann.table)
    assert ann.table.held
    for guest in (ann, bo):
        seen = [each.id for each in guest.screen().offers]
        assert [typed(guest, line, seen=seen).state for line in ("Good luck", "I duck")] == ["done", "kept"]


def test_a_correction_leaves_another_players_talk_its_answer_and_the_oracle_its_own(lobby, scripted):
    _, ann, bo = gather(lobby, "binary-trinity", "Ann", "Bo")
    lobby.settle(ann.table)
    typed(ann, "Over the wall")
    typed(bo, "Who goes there?")
    typed(bo, "/ask Is it raining?")
    lobby.settle(ann.table)
    chips, facts = messages(bo, "chip"), messages(bo, "fact")
    correct(ann, "rules")
    scripted.say("The rules are silent.", "A voice answers.")
    lobby.settle(ann.table)
    assert [each.chip for each in messages(bo, "chip")] == [each.chip for each in chips]
    assert [each.text for each in messages(bo, "fact")] == [each.text for each in facts]
    assert messages(bo, "narration")[-1].id > messages(bo, "say")[-1].id
    assert ("Over the wall" in repr(bo.screen()), [each for each in bo.screen().story if each.branch]) == (False, [])


@pytest.mark.parametrize("since", ["fade", "edit"])
def test_a_correction_cannot_erase_what_a_person_has_told_since_or_a_fade(lobby, since):
    _, ann, bo = gather(lobby, "binary-trinity", "Ann", "Bo")
    lobby.settle(ann.table)
    typed(ann, "Who goes there?")
    lobby.settle(ann.table)
    (line,) = ann.screen().lines
    bo.send(FadeToBlack() if since == "fade" else EditPassage(message=messages(bo, "narration")[-1].id, text="Mine."))
    with pytest.raises(Closed):
        ann.send(CorrectLine(line=line.id))


def test_one_players_correction_leaves_anothers_kept_line_to_be_played(lobby):
    _, ann, bo = gather(lobby, "binary-trinity", "Ann", "Bo")
    assert [typed(bo, line).state for line in ("I jump", "I duck")] == ["done", "kept"]
    typed(ann, "Over the wall")
    correct(ann, "rules")
    assert [(line.text, line.problem) for line in bo.screen().lines if line.waits] == [("I duck", "")]


def test_stop_also_ends_the_wait_for_a_stalled_ruling(scripted, tmp_path):
    with lobby_on(scripted, tmp_path, background=True) as lobby:
        _, ann = gather(lobby, "binary-trinity", "Ann")
        eventually(lambda: not ann.table.owed)
        gate, chips = scripted.hold('{"opposition": "hard"}'), len(messages(ann, "chip"))
        press(ann, "attempt", deed="I jump")
        gate.wait()
        typed(ann, "/stop")
        eventually(lambda: len(messages(ann, "chip")) > chips, patience=20)
