"""What the model improvises for a beat: when it is believed, and what it leaves on the stage."""

import re

import pytest

from narrator.story.lists import lists
from narrator.table.commands.notes import MoveNote
from narrator.table.commands.safety import SetLimit, Strike
from narrator.table.commands.story import AnswerUndo, Undo
from narrator.table.commands.talk import Talk
from narrator.table.voicing import story_of
from narrator.table.worker import upkeep
from narrator.voices.narrator import Narration
from support.adventures import WORLD, Adventure, opening_with
from support.tables import messages, text_of_a_save

NEWS = "The Tide Guild has chained up every boat."


def last_beat(play):
    return next(entry.beats[-1] for entry in reversed(play.hero.table.log) if entry.beats)


@pytest.fixture(autouse=True)
def improvised_blunders(monkeypatch):
    """By lot, a blunder might ask the model for nothing."""
    monkeypatch.setitem(lists().beats, "blunders", tuple(each for each in lists().beats["blunders"] if each.rewords))


def blunder(play, improvised):
    """The hero pays for a first failure, and the clock for the second."""
    play.hero.send(MoveNote(note=play.note("Old Nan"), standing="away"))
    play.attempt("tails", "I climb the wall.")
    play.improvised = improvised
    return play.attempt("tails", "I climb the crane.")


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ("“What is it now, Ines? Mind my nets.”", "“What is it now, Ines? Mind my nets.”"),
        ("“I saw him drown last week. What do you want?”", "“What do you want?”"),
        ('"For God\'s sake, go home," she says.', None),
        ("\"Go home, for God's sake. The tide is", "“Go home, for God's sake.”"),
        ("“Pell, you should go home.”", None),
        ("“Go and ask Bartholomew about it.”", None),
        ("“You're not the first to ask me.”", None),
        ("She shakes her head at you.", None),
        ("", None),
    ],
)
def test_a_speech_is_the_models_if_it_is_sound_and_otherwise_the_directors(lobby, scripted, reply, said):
    play = Adventure(
        lobby, scripted, described="She wears oilskins.", improvised=reply, world={"premise": WORLD["premise"]}
    )
    opening = messages(play.hero, "narration")[0]
    beat = next(beat for entry in play.hero.table.log for beat in entry.beats or () if beat.speaker == "Pell")
    assert f"{beat.start} {said or beat.speech}" in opening.text
    assert not opening.untold


def test_what_the_enemy_has_done_stays_on_the_sheet_until_it_is_undone(lobby, scripted):
    play = Adventure(lobby, scripted)
    assert NEWS in blunder(play, NEWS).text
    assert f"Bad news: {NEWS}" in play.sheet()
    assert "The threat: the Tide Guild: 1 of 4" in play.sheet()
    play.hero.send(Undo())
    play.hero.send(AnswerUndo(agree=True))
    assert "Bad news" not in play.sheet()


def test_a_strike_leaves_nothing_of_it(lobby, scripted):
    play = Adventure(lobby, scripted)
    play.hero.send(Strike(message=blunder(play, NEWS).id))
    assert "chained" not in play.sheet()
    assert "chained" not in text_of_a_save(play.host)


def test_words_struck_from_an_earlier_line_do_not_linger_in_it(lobby, scripted):
    play = Adventure(lobby, scripted)
    play.talk("Nobody answers.", "Zebulon")
    line = messages(play.hero, "say")[-1]
    blunder(play, "The Tide Guild has hired zebulon as a spy.")
    assert "zebulon" in play.sheet()
    play.hero.send(Strike(message=line.id))
    assert "zebulon" not in text_of_a_save(play.host).lower()


@pytest.mark.parametrize("reply", ["The Tide Guild has burnt my boat.", "The Tide Guild has let spiders loose."])
def test_news_that_is_unfit_gives_way_to_the_directors(lobby, scripted, reply):
    play = Adventure(lobby, scripted)
    play.hero.send(SetLimit(kind="line", subject="spiders"))
    told = blunder(play, reply).text
    assert (
        next(beat.close for entry in play.hero.table.log for beat in entry.beats or () if beat.kind == "blunders")
        in told
    )
    assert "Bad news" not in play.sheet()


def test_an_improvised_obstacle_is_what_is_in_the_way(lobby, scripted):
    play = Adventure(lobby, scripted, described="It is wet.")
    for place, thing in (("the slipway", "mast"), ("the ropewalk", "spar"), ("the customs shed", "crate")):
        play.improvised = f"a {thing} in Ines's path, and it is on fire."
        play.hero.send(Talk(line=f"I walk to {place}."))
        passage = play.settle()
        if last_beat(play).rewords == "trouble":
            break
    obstacle = f"{last_beat(play).begins} a {thing} in your path."
    assert passage.text.endswith(obstacle)
    assert [note.name for note in play.stage.all("trouble")] == [obstacle]


@pytest.mark.parametrize("secret", ["Secret: Old Nan has a hold full of opals.", "She secretly has a hold of opals."])
def test_no_prompt_for_a_passage_has_the_secret_before_the_twist(lobby, scripted, secret):
    setting = f"Old Nan mends nets on the quay. {secret}"
    play = Adventure(lobby, scripted, world=WORLD | {"setting": setting})
    for _ in range(3):  # At first she is evasive, in the director's words.
        play.talk("She shrugs.", "Old Nan, is the hold on the quay full?")
    asked = [case for question, case in scripted.stage_questions if question in ("beat", "improviser")]
    asked += (message["content"] for request in scripted.requests for message in request["messages"])
    assert any("mends nets" in each for each in asked)
    assert not any("opals" in each for each in asked)


@pytest.mark.parametrize(("length", "goes_on"), [("usual", False), ("long", True)])
def test_a_deed_gets_one_sentence_unless_the_table_wants_long_passages(lobby, scripted, length, goes_on):
    play = Adventure(lobby, scripted, world=WORLD | {"length": length})
    passage = play.attempt(
        "heads", "I force the gate.", told="The gate is forced, and it succeeds. A bell rings far off."
    )
    assert passage.text.startswith("The gate is forced, and it succeeds.")
    assert ("A bell rings far off." in passage.text) == goes_on


def test_whoever_is_persuaded_answers_what_was_asked_and_the_narrator_adds_no_speech(lobby, scripted):
    play = Adventure(lobby, scripted, improvised="“Take the skiff, then.”")
    told = "Your begging succeeds. “You are a good lad,” says Old Nan."
    passage = play.attempt("heads", "I beg Old Nan for her skiff.", told=told)
    assert "agrees to give you her skiff." in passage.text
    assert re.search(r"“Take the skiff, then\. [^“]+”$", passage.text), "and the way on is part of the same speech"
    assert "good lad" not in passage.text


def test_a_beat_after_a_long_telling_begins_a_paragraph(lobby, scripted):
    play = Adventure(lobby, scripted)
    told = "Your climb succeeds, though weed hangs green from the tarred piles and drips down your neck, "
    told += "while further out a rusty derrick is swinging its long chains to and fro in the wind."
    passage = play.attempt("heads", "I climb the piles.", told=told)
    first, second, *_ = passage.text.split("\n\n")
    assert first.endswith("in the wind.")
    assert "the way" in second or "heading for" in second


def test_an_obstacle_is_met_from_inside_and_whoever_is_part_of_it_is_here(lobby, scripted):
    play = Adventure(lobby, scripted, described="It is wet.")
    for place, way in (("the slipway", "gate"), ("the ropewalk", "door"), ("the customs shed", "entrance")):
        play.improvised = f"a watchman at the {way} to {place}."
        play.hero.send(Talk(line=f"I walk to {place}."))
        passage = play.settle()
        if last_beat(play).rewords == "trouble":
            break
    assert passage.text.endswith(f" a watchman at the inner {way}.")
    assert "a watchman" in [note.name for note in play.stage.present]


def test_a_struck_request_is_not_told_back_in_the_agreement(lobby, scripted):
    play = Adventure(lobby, scripted)
    assert "pink kazoo" in play.attempt("heads", "I beg Old Nan to lend me her pink kazoo.").text
    play.hero.send(Strike(message=messages(play.hero, "say")[-1].id))
    assert "kazoo" not in text_of_a_save(play.host)


@pytest.mark.parametrize("upto", ["in the wind.", "What is it?”"])
def test_a_passage_that_was_cut_off_by_a_restart_goes_on_from_what_was_shown(lobby, scripted, upto):
    play = Adventure(lobby, scripted, improvised="“Something else entirely, this time.”")
    play.attempt("heads", "I beg Old Nan to help.")
    cued = next(entry for entry in reversed(play.hero.table.log) if entry.beats)
    whole = f"Your begging succeeds.\n\nA crane swings in the wind. {cued.beats[0].start} “What is it?”"
    begun = whole[: whole.index(upto) + len(upto)]
    told = Narration(lobby.prompter, story_of(play.hero.table), [cued], begun=begun).tell().text
    assert told.startswith(begun)
    assert (told.count("Old Nan"), told.count("“")) == (1, 1)


def test_what_a_line_gives_away_is_not_read_back_onto_the_sheet(lobby, scripted):
    play = Adventure(lobby, scripted)
    play.talk("She sniffs at your lantern, and keeps it.", "I smile, and give her my lantern.", got=["your lantern"])
    assert "Carrying: nothing" in play.sheet()


def test_news_that_goes_wrong_in_its_second_clause_keeps_its_first(lobby, scripted):
    play = Adventure(lobby, scripted)
    assert NEWS in blunder(play, f"{NEWS[:-1]}, and we cannot get out.").text


def test_a_stranger_names_a_price_of_their_own_which_is_then_in_the_way(lobby, scripted, monkeypatch):
    opening_with(monkeypatch, "strangers", lambda row: row.ask)
    play = Adventure(lobby, scripted, improvised="bail out my boat.”", world={"premise": WORLD["premise"]})
    assert messages(play.hero, "narration")[0].text.endswith("“I can help you, if you bail out my boat.”")
    assert play.stage.trouble.name.endswith(": “I can help you, if you bail out my boat.”")


def test_an_obstacle_is_no_double_of_someone_in_the_story(reading_lobby, scripted, monkeypatch):
    monkeypatch.setitem(lists().beats, "troubles", tuple(each for each in lists().beats["troubles"] if each.ask))
    for kind in ("beginnings", "strangers", "hitches"):
        monkeypatch.setitem(lists().beats, kind, ())
    world = {"premise": WORLD["premise"], "setting": "Old Nan is a ghost."}
    told = [
        Adventure(reading_lobby, scripted, world=world, improvised=each).stage.trouble.name
        for each in ("a ghostly figure.", "a stray goat.")
    ]
    assert ["ghostly" in told[0], "goat" in told[1]] == [False, True]


@pytest.mark.parametrize("obstacle", ["a dog with the lantern in its jaws.", "Pell, who has fainted."])
def test_an_obstacle_is_not_made_of_the_heros_things_or_friends(reading_lobby, scripted, monkeypatch, obstacle):
    monkeypatch.setitem(lists().beats, "troubles", tuple(each for each in lists().beats["troubles"] if each.ask))
    for kind in ("beginnings", "strangers", "hitches"):
        monkeypatch.setitem(lists().beats, kind, ())
    play = Adventure(reading_lobby, scripted, world={"premise": WORLD["premise"]}, improvised=obstacle)
    assert play.stage.trouble.name.startswith("The only way on lies past")


def test_the_same_noise_is_not_heard_in_two_places(lobby, scripted):
    play = Adventure(lobby, scripted, improvised="dripping water.")
    told = [play.talk("…", line=f"I walk to the {place}.").text for place in ("chapel", "market")]
    assert ["dripping water" in each for each in told] == [True, False]


def test_the_sheet_shows_what_was_improvised_without_waiting_for_the_stagehand(lobby, scripted, monkeypatch):
    play = Adventure(lobby, scripted)
    monkeypatch.setattr(upkeep, "next_job", lambda table, prompter: None)
    blunder(play, NEWS)
    assert (NEWS in play.sheet(), play.stage.news) == (True, "")


@pytest.mark.parametrize(
    ("omen", "is_told"),
    [
        ("A torn net hangs from the mast.", True),
        ("A guard is pacing by the mast.", False),
        ("There is no mistaking Tomas, up on the mast.", False),
    ],
)
def test_the_opening_shows_a_sign_of_the_trouble_but_nobody_new_and_not_the_prize(lobby, scripted, omen, is_told):
    play = Adventure(lobby, scripted, improvised=omen)
    assert (omen in messages(play.hero, "narration")[0].text) == is_told
