"""A turning point that the story has earned comes at once, whatever the count of deeds."""

import pytest

from narrator.table.commands.hosting import Begin
from narrator.table.commands.story import AnswerUndo, Undo
from narrator.table.commands.world import DescribeWorld
from support import adventures
from support.adventures import Adventure
from support.scripted import judge_by_words
from support.tables import messages, press, typed

THEFT = {"premise": "I must steal the violin from Falk. I start on the quay.", "setting": ""}
REPAIR = {"premise": "I must mend the pump. I start on the quay.", "setting": ""}


@pytest.fixture
def begin(lobby, scripted, monkeypatch):
    def begin(world, **reading):
        monkeypatch.setattr(adventures, "READING", {"place": "the quay", **reading})
        return Adventure(lobby, scripted, described="It is wet.", world=world)

    return begin


def scenes(play):
    return [each.text for each in messages(play.hero, "scene")][1:]


def test_a_prize_that_is_taken_early_brings_the_twist_and_then_the_enemy(begin):
    play = begin(THEFT, goal="steal the violin", threat="Falk")
    assert "Falk must know" in play.attempt("heads", "I pick the lock and take the violin.").text
    assert scenes(play) == ["The twist"]
    assert "Falk" in play.attempt("heads", "I climb out of the window.").text
    assert scenes(play) == ["The twist", "The climax"]


def test_with_no_enemy_left_to_face_work_that_holds_ends_the_story(begin):
    play = begin(REPAIR, goal="mend the pump", threat="")
    assert "has yet to hold" in play.attempt("heads", "I mend the pump with wire.").text
    assert "managed to mend the pump" in play.attempt("heads", "I tighten every bolt.").text
    assert scenes(play) == ["The twist", "Epilogue"]


def test_neither_a_failure_nor_a_lesser_deed_earns_anything(begin):
    play = begin(THEFT, goal="steal the violin", threat="Falk")
    play.attempt("tails", "I pick the lock and take the violin.")
    play.attempt("heads", "I climb the fence.")
    assert scenes(play) == []


def test_the_cut_is_undone_with_the_deed_that_earned_it(begin):
    play = begin(THEFT, goal="steal the violin", threat="Falk")
    play.attempt("heads", "I pick the lock and take the violin.")
    play.hero.send(Undo())
    play.hero.send(AnswerUndo(agree=True))
    assert (play.hero.table.match.game.stage, scenes(play)) == ("hook", [])
    assert "violin" not in [note.name.split()[-1] for note in play.stage.all("thing")]


def test_a_rulebook_names_the_move_that_cuts_to_its_climax(lobby, scripted):
    reading = {"goal": "get the jar back", "threat": "Mother Gall", "place": "the hedge"}
    scripted.stagehand = lambda question, case: reading if question == "world" else {}
    hero = lobby.open("our-bed-is-but-a-mossy-stone", name="Hazel", seed=8)
    hero.send(DescribeWorld(premise="Mother Gall has my voice. I must get the jar back. I start in the hedge."))
    hero.send(Begin(quick=True))
    lobby.settle(hero.table)
    hero.table.begun = hero.table.match.fixing([20])
    press(hero, "act", deed="I snatch the jar.")
    lobby.settle(hero.table)
    assert messages(hero, "scene")[-1].text == "Nearly there"


@pytest.mark.parametrize("seed", range(4))
def test_an_errand_is_not_dealt_a_storybook_in_which_it_cannot_end(lobby, seed):
    hero = lobby.open("pocketmod-rpg", name="Ada", seed=seed)
    hero.send(DescribeWorld(premise="Crowe stole the medicine, and I must get it back."))
    hero.send(Begin(quick=True))
    assert hero.table.match.game.storybook == "Elder Realms"


@pytest.mark.parametrize(("verdict", "is_reached"), [("yes", True), ("no", False), ("what?", False)])
def test_a_deed_that_no_pattern_knows_reaches_the_goal_if_the_judge_says_so(lobby, scripted, verdict, is_reached):
    play = Adventure(lobby, scripted)
    scripted.judge = lambda question, case: verdict if question == "goal" else judge_by_words(question, case)
    play.attempt("heads", "I heave at the hatch until my old friend tumbles out, alive.")
    assert ("Keep what has been won" in play.sheet()) == is_reached


@pytest.mark.parametrize(("coin", "deed"), [("tails", "I heave at the hatch."), ("heads", "I ask him where Tomas is.")])
def test_the_judge_is_not_asked_whether_a_failure_or_a_question_reaches_the_goal(lobby, scripted, coin, deed):
    Adventure(lobby, scripted).attempt(coin, deed)
    assert "goal" not in [question for question, _ in scripted.judgements]


def test_a_judge_who_is_interrupted_is_asked_again(lobby, scripted):
    play, verdicts = Adventure(lobby, scripted), iter(["no", "yes"])

    def judge(question, case):
        verdict = next(verdicts) if question == "goal" else judge_by_words(question, case)
        with play.hero.table.changing():
            play.hero.table.pending.strikes += (question, verdict) == ("goal", "no")
        return verdict

    scripted.judge = judge
    play.attempt("heads", "I heave at the hatch until my old friend tumbles out, alive.")
    assert "Keep what has been won" in play.sheet()


def test_a_deed_that_is_typed_as_a_scene_of_ones_own_errand_ends_begins_the_next(reading_lobby, scripted):
    reading = {"goal": "get the jar back", "threat": "Mother Gall", "place": "the hedge"}
    scripted.stagehand = lambda question, case: reading if question == "world" else {}
    hero = reading_lobby.open("pocketmod-rpg", name="Hazel", seed=8)
    hero.send(DescribeWorld(premise="Mother Gall has my voice. I must get the jar back. I start in the hedge."))
    hero.send(Begin(quick=True))
    lines = [f"I climb ladder {number}" for number in range(4)]
    for line in lines:
        reading_lobby.settle(hero.table)
        hero.table.begun = hero.table.match.fixing([5])
        typed(hero, line)
    reading_lobby.settle(hero.table)
    assert [each.text for each in messages(hero, "say")] == lines
    assert "On the way" in [each.text for each in messages(hero, "scene")]
