"""What a premise looks ahead to, and what a passage or a line plainly shows."""

import pytest

from narrator.story import beings, consequences, deeds, echoes, goals, goings, handling, sightings, speeches
from narrator.story.continuity import Continuity
from narrator.story.occasions import Occasion, occasion_in
from narrator.story.requests import request_in
from narrator.story.stage import Note, Stage
from support.directing import written


@pytest.mark.parametrize(
    ("premise", "goal", "found"),
    [
        ("I want to win the county pie contest.", "win the contest", ("the county pie contest", True)),
        ("I must clear her name before Monday's trial.", "clear her name", ("the trial", True)),
        ("I must fetch the ring in time for my sister's wedding.", "fetch the ring", ("the sister's wedding", False)),
        ("He asked me to sing at the coronation tomorrow.", "sing", ("the coronation", True)),
        ("they will poison him during the banquet, help", "save him", ("the banquet", True)),
        ("We need to stop the ritual.", "stop the ritual", ("the ritual", True)),
        ("I lost my ring at the fair.", "find the ring", None),
        ("I am the last hope in the human race.", "survive", None),
        ("The ring was stolen at the wedding. I want it back.", "get the ring back", None),
        ("I must mend a tear in the wedding shawl.", "mend the shawl", None),
        ("The story opens at the funeral. Who did it?", "find who did it", None),
        ("I have to get the map to the search party.", "get the map there", None),
        ("I only want to play in peace.", "play in peace", None),
    ],
)
def test_a_set_piece_is_an_occasion_that_is_still_to_come(premise, goal, found):
    assert occasion_in(premise, "", goal) == (found and Occasion(*found))


def test_the_notes_give_one_only_if_somebody_is_holding_it():
    assert occasion_in("", "The mayor is throwing a masked ball for his son.", "").name == "the masked ball"
    assert occasion_in("", "Old Nan sells eels at the fair.", "") is None


@pytest.mark.parametrize(
    ("narration", "found"),
    [
        ("But the mayor is too quick.", ["the mayor"]),
        ("The tailor has a guard dog that will not let you near.", ["the tailor", "a guard dog"]),
        ("The door is shut. Two armed sentries lean on it.", ["two armed sentries"]),
        ("The ford is blocked by a pack of wolves.", ["the wolves"]),
        ("The ice is thick, but the fox is waiting.", ["the fox"]),
        ("A heron stands on the bank.", ["a heron"]),
        ("A security drone patrols the lifts.", ["a security drone"]),
        ("The guard house stands empty. The wolf tracks lead north.", []),
        ("A dead rat lies there. The guards are nowhere to be seen. The cooking smells good.", []),
        ("It glints like a snake, and smells of the dog.", []),
    ],
)
def test_whoever_a_sentence_is_about_is_seen(narration, found):
    assert [*sightings.newcomers(narration)] == found


@pytest.mark.parametrize(
    ("narration", "is_gone"),
    [
        ("Your knife snaps in two.", True),
        ("The knife snaps open.", False),
        ("The knife sinks into the wood.", False),
        ("Your knife breaks the lock.", False),
    ],
)
def test_a_thing_that_breaks_is_gone(narration, is_gone):
    assert sightings.is_destroyed(narration, "a carving knife") is is_gone


@pytest.mark.parametrize(
    ("line", "asked"),
    [
        ("I sing, and ask Kazuo to get me into the banquet.", "get Ines into the banquet"),
        ("I beg the old ferryman to hide my brother, and I weep.", "hide Ines's brother"),
        ("I offer him my pin, if he calls off his dog.", "call off his dog"),
        ("I promise her a share if she will watch the door", "watch the door"),
        ("I beg Old Nan for her skiff.", "give Ines her skiff"),
        ("I tell her that I am going to win.", ""),
        ("I tell him about the road to the mill.", ""),
        ("I invite him to the dance.", ""),
        ("I offer her bread if she is hungry.", ""),
        ("I ask him to say what I should do.", ""),
        ("I ask Mara to talk to Mr. Finch. Then I wait.", "talk to Mr. Finch"),
        ("I pay the ferryman to take Tom and me across.", "take Tom and Ines across"),
        ("I promise to pay if he carries my bag.", "carry Ines's bag"),
        ("I ask Mara very politely to open up.", "open up"),
        ("I ask Mara not to tell anyone.", ""),
        ("I tell the guard not to worry.", ""),
        ("I ask the guard to give me supplies.", ""),
        ("I pay attention to Mara.", ""),
        ("I tell Mara the road to Dover is closed.", ""),
        ("I ask Mara nicely and try to smile.", ""),
        ("I offer a coin if they are willing to help.", ""),
    ],
)
def test_what_a_line_asks_for(line, asked):
    assert request_in(line, "Ines") == asked


def test_a_request_is_rolled_for_when_something_is_in_the_way_and_a_question_never():
    assert deeds.is_an_attempt("I ask him to open the gate.", is_opposed=True, is_in_doubt=False)
    assert not deeds.is_an_attempt("I ask him to open the gate.", is_opposed=False, is_in_doubt=False)
    assert not deeds.is_an_attempt("I ask him who opened the gate.", is_opposed=True, is_in_doubt=True)


@pytest.mark.parametrize(
    ("goal", "prize"),
    [("get a peace signed", ""), ("get the old truck running", ""), ("get the painting back", "the painting")],
)
def test_to_get_something_done_is_not_to_get_it(goal, prize):
    assert goals.prize_of(goal) == prize


def test_an_offer_with_a_condition_is_still_an_offer():
    assert "pin" in handling.parted_with("I offer him my pin if he calls off the dog")
    assert not handling.parted_with("If he asks, I could offer him my pin")


@pytest.mark.parametrize("name", ["the darkness", "the fortress", "the prison", "the poison"])
def test_an_ending_like_a_womans_or_a_sons_makes_nothing_alive(name):
    assert not beings.is_alive(name)
    assert beings.is_alive("the governess")


def test_what_a_line_only_asks_about_or_goes_on_to_say_is_left_out():
    assert handling.gear_used("I show Fritz my card and ask him which of the staff is away") == ["the card"]
    assert echoes.echo_of("I write the first words: my dear girl, I am here") == "You write the first words."
    assert deeds.manner_of('"Stand back, Milo." I hack a gap through the tree.') == "craft"
    assert goals.contest_in("win the county derby tonight") == "the county derby"


def test_whoever_a_search_is_said_to_find_is_here():
    stage = Stage().after([Note.of("person", "Anton", standing="away")])
    clues = ("You find Anton at the altar.", "You find Anton's cap.")
    assert [bool(stage.after(consequences.reworded(stage, {"clue": each})).present) for each in clues] == [True, False]


def test_a_remark_does_not_begin_as_an_earlier_one_did():
    assert speeches.begins_as_before("Why didn't they come?", ["Milo winces. “Why didn't you say?”"])
    assert not speeches.begins_as_before("Why now?", ["Milo winces. “Why didn't you say?”"])


@pytest.mark.parametrize(
    ("clue", "lead"),
    [
        ("Crane: “He’s at the Institute of Physics, in the basement.”", "the Institute of Physics"),
        ("Nan: “They took him to the old mill, last night.”", "the old mill"),
        ("Nan: “It is in the drawer.”", ""),
        ("Nan: “He is in the King's pay.”", ""),
        ("Nan: “Do not go to the mine.”", ""),
        ("Nan: “I was at the chapel all night.”", ""),
    ],
)
def test_an_answer_that_says_where_to_look_is_a_lead(clue, lead):
    stage = written("I must find Adler.", goal="find Adler").stage
    assert consequences.trail(stage.after(consequences.reworded(stage, {"clue": clue}))) == lead


@pytest.mark.parametrize(
    ("told", "is_sound"),
    [
        ("You hand over the wrench.", True),
        ("Tom hands you the thread.", True),
        ("You hand over the thread.", False),
        ("Tom hands over the wrench, and grins.", False),
    ],
)
def test_nothing_is_handed_over_by_someone_who_does_not_have_it(told, is_sound):
    stage = written("I must go.", hero="A mechanic with a wrench.").meets("Tom", None, "Tom haggles.").stage
    assert (Continuity(stage=stage, line="I haggle for the thread.").fault(told, told) is None) == is_sound


def test_a_remark_about_oneself_is_not_the_deed():
    assert echoes.echo_of("Expecting me? I live here. I point at the mould.") == "You point at the mould."


def test_an_exclamation_goes_nowhere():
    assert goings.destination("Closed, my foot! I ring the bell.") == ""


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("sleeps for a week", "Dex sleeps for a week."),
        ("things get better soon after", "Things get better soon after."),
    ],
)
def test_a_closing_word_that_begins_with_its_verb_is_given_the_heros_name(line, told):
    assert echoes.closing_word(line, "Dex", is_alone=True) == told
