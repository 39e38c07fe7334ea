"""The story's people speak to what the hero has just said or done, and a deed is told by what its line names."""

import pytest

from narrator.story.lists import lists
from narrator.story.stage import Note
from narrator.table.commands.notes import MoveNote
from narrator.table.commands.safety import Strike
from narrator.table.state import staging
from support.adventures import WORLD, Adventure
from support.tables import messages, text_of_a_save

WITH_A_FRIEND = {"premise": WORLD["premise"], "setting": "Pell is afraid of water. Secret: Pell sank the skiff."}


def asked_of_the_actor(scripted):
    return [case for question, case in scripted.stage_questions if question == "improviser"][-1]


@pytest.fixture
def play(lobby, scripted, monkeypatch):
    monkeypatch.setitem(lists().beats, "blunders", tuple(each for each in lists().beats["blunders"] if not each.ask))
    return Adventure(lobby, scripted, world=WITH_A_FRIEND)


def test_a_companion_remarks_on_the_deed_and_is_told_neither_the_plot_nor_a_secret(play, scripted):
    play.improvised = "find a better drainpipe?”"
    passage = play.attempt("tails", "I shin up the drainpipe.")
    assert passage.text.endswith("“Perhaps we could find a better drainpipe?”")
    asked = asked_of_the_actor(scripted)
    assert all(each in asked for each in ("afraid of water", "I shin up the drainpipe.", "It has failed"))
    assert not any(each in asked for each in ("Tomas", "skiff"))


@pytest.mark.parametrize(
    "reply", ["Tomas is in the cellar.”", "Try the tavern next time.”", "I will not be swayed by that.”", "Ask Hugo.”"]
)
def test_a_remark_that_brings_something_in_or_is_stale_gives_way_to_the_directors(play, reply):
    play.improvised = reply
    passage = play.attempt("tails", "I shin up the drainpipe.")
    stock = next(entry.beats[-1] for entry in reversed(play.hero.table.log) if entry.beats)
    assert passage.text.endswith(stock.text)


@pytest.mark.parametrize(
    ("coin", "verdicts"), [("heads", ("Very well", "All right")), ("tails", ("No", "Certainly not"))]
)
def test_an_answer_to_a_plea_begins_as_the_dice_say(lobby, scripted, coin, verdicts):
    play = Adventure(lobby, scripted, improvised="you impossible creature.”")
    speech = play.attempt(coin, "I plead with Old Nan.").text.partition("“")[2]
    assert speech.startswith(tuple(f"{each}, you impossible creature." for each in verdicts))


def test_a_struck_deed_is_not_kept_for_a_remark(play):
    play.attempt("tails", "I juggle the pink kazoos.")
    play.hero.send(Strike(message=messages(play.hero, "say")[-1].id))
    assert "kazoos" not in text_of_a_save(play.host)


@pytest.mark.parametrize(("line", "is_briefed"), [("I bake a pie.", False), ("I smoke out the wasps.", True)])
def test_the_narrator_hears_of_an_extra_only_if_the_deed_is_about_them(play, scripted, line, is_briefed):
    table = play.hero.table
    here = [Note.of("person", "the wasps", standing="here"), Note.of("trouble", "The wasps bar the way.")]
    with table.changing():
        table.commit(logged=staging.entries(table, [note.having(source="director") for note in here], covers=(1, 1)))
    play.attempt("tails", line)
    brief = scripted.requests[-1]["messages"][-1]["content"].partition("The player tries")[0]
    assert ("wasps" in brief) == is_briefed


@pytest.mark.parametrize(
    ("told", "is_shown"),
    [
        ("The door gives with a crack like a cannon in a barn.", True),
        ("The door gives, though the frame holds.", True),
        ("The door gives onto a long-abandoned ore station.", False),
        ("The door gives, and the horse bolts.", False),
        ("The door gives onto a damp cellar.", False),
    ],
)
def test_a_deed_brings_in_no_place_and_no_creature(play, told, is_shown):
    assert (told in play.attempt("heads", "I force the door.", told=told).text) == is_shown


def test_whatever_a_deed_comes_by_is_listed_in_any_words(lobby, scripted):
    play = Adventure(lobby, scripted)
    play.hero.send(MoveNote(note=play.note("Old Nan"), standing="away"))
    usual = scripted.judge
    scripted.judge = lambda question, case: "yes" if question == "taking" else usual(question, case)
    play.attempt("heads", "I lash three laths into a torch.", told="The torch flares, and you succeed.")
    assert "Carrying: a lantern and a torch" in play.sheet()


def test_a_deed_that_moves_the_scene_is_not_told_twice(play):
    passage = play.attempt(
        "heads", "I run to the chapel and ring the bell.", told="You run to the chapel, and succeed."
    )
    assert passage.text.count("You run") == 1


def test_a_line_whose_last_step_is_passed_over_is_told_in_the_players_words(play):
    passage = play.attempt(
        "heads", "I grab the old mic and crown Darlene.", told="The old mic squeals, and you succeed."
    )
    assert passage.text.startswith("You grab the old mic and crown Darlene. The old mic squeals")


def test_a_line_about_anyone_leaves_the_narrator_to_say_who(play):
    told = "A porter looks up, and you fail."
    assert told in play.attempt("tails", "I sneak by without anyone noticing.", told=told).text
