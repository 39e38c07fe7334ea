"""What a question or a search turns up is kept on the stage, and later answers are held to it."""

import pytest

from narrator.table.commands.notes import AddNote
from narrator.table.commands.safety import Strike
from narrator.table.commands.story import AnswerUndo, Undo
from support.adventures import Adventure
from support.tables import messages, text_of_a_save, typed

ANSWER = "“He rowed off with a tinker, an hour before dawn.”"
QUESTION = "I ask Old Nan how the boat left on Sunday."


@pytest.fixture
def play(lobby, scripted):
    return Adventure(lobby, scripted, described="It is wet.")


def ask(play, rolled="heads"):
    play.improvised = ANSWER
    return play.attempt(rolled, QUESTION)


def test_an_answer_is_told_and_kept_with_who_gave_it(play):
    assert ANSWER in ask(play).text
    assert f"Old Nan: {ANSWER}" in play.sheet().partition("Learned")[2]
    typed(play.hero, "What do I know so far?")
    assert "with a tinker" in messages(play.hero, "note")[-1].text


def test_a_failed_question_gets_no_answer(play):
    assert "tinker" not in ask(play, "tails").text
    assert play.stage.all("clue") == []


def test_a_search_is_shown_what_was_learned_before_and_may_give_the_trail(play, scripted):
    ask(play)
    play.hero.send(AddNote(about="place", text="the Eel Stairs"))
    play.improvised = "a wet ticket from the Eel Stairs."
    assert "You find a wet ticket from the Eel Stairs." in play.attempt("heads", "I search the net loft.").text
    assert play.stage.all("clue")[-1].text == "A wet ticket from the Eel Stairs."
    asked = [case for question, case in scripted.stage_questions if question == "improviser"][-1]
    assert "with a tinker" in asked
    assert [note.name for note in play.stage.threads] == ["follow the trail to the Eel Stairs"]


def test_it_is_undone_with_its_turn(play):
    ask(play)
    play.hero.send(Undo())
    play.hero.send(AnswerUndo(agree=True))
    assert "tinker" not in play.sheet()


@pytest.mark.parametrize(("channel", "word"), [("narration", "tinker"), ("say", "on Sunday")])
def test_a_strike_leaves_nothing_of_it(play, channel, word):
    ask(play)
    play.hero.send(Strike(message=messages(play.hero, channel)[-1].id))
    assert word not in text_of_a_save(play.host)


def test_a_line_in_lower_case_is_read_like_any_other(reading_lobby, scripted):
    play = Adventure(reading_lobby, scripted, described="It is wet.")
    typed(play.hero, "i walk to the net loft")
    play.settle()
    assert play.stage.place.name == "the net loft"
    assert messages(play.hero, "say")[-1].text == "I walk to the net loft"


def test_an_answer_that_only_repeats_a_clue_is_asked_for_again_without_them(play, scripted):
    ask(play)
    scripted.stagehand = lambda question, case: ANSWER if "Learned so far" in case else "he owed the ferryman money.”"
    assert "owed the ferryman" in play.attempt("heads", "I ask Old Nan how he paid for it.").text


def test_someone_who_has_to_answer_may_not_refuse(play, scripted):
    replies = iter(["“That is a secret, and I can't tell you.”", "he owed the ferryman money.”"])
    scripted.stagehand = lambda question, case: next(replies) if question == "improviser" else "none"
    told = play.attempt("heads", "I ask Old Nan how he paid for it.").text
    assert told.endswith("“All I know is that he owed the ferryman money.”")


def test_a_list_of_findings_is_not_cut_before_its_last(play):
    play.improvised = "a lantern, a letter, and a ring, and the lid falls."
    assert "a lantern, a letter and a ring." in play.attempt("heads", "I search the coffin.").text
