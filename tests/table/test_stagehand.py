"""What the stagehand asks about a passage, and what it makes of the answers."""

import pytest

from support.adventures import QUESTIONS, Adventure
from support.directing import names


@pytest.fixture
def play(lobby, scripted):
    return Adventure(lobby, scripted)


def asked(scripted):
    cases = (case.splitlines()[-1] for question, case in scripted.stage_questions if question == "passage")
    return [next(name for name, words in QUESTIONS.items() if words in case) for case in cases]


def test_it_asks_only_what_the_wording_leaves_open(play, scripted):
    scripted.stage_questions.clear()
    play.talk("A bell tolls. “Mind the ‘step’,” a sign reads.")
    assert asked(scripted) == ["met"]


def test_whoever_is_alive_comes_on_by_any_name_and_nothing_else_does(play):
    play.talk("A sommelier frowns.", met=["a sommelier"])
    play.talk("A boiler groans.", met=["a boiler"], sort=["an object"])
    assert [name for name in names(play.stage.present) if name.startswith("a ")] == ["a sommelier"]


def test_whoever_is_only_reported_does_not(play):
    play.talk("A note shows that a sommelier was paid.", met=["a sommelier"])
    assert "sommelier" not in play.sheet()


def test_someone_leaves_only_if_they_are_no_longer_on_the_spot(play):
    play.talk("A porter waves.", met=["a porter"])
    play.talk("The porter retreats a step.", met=["the porter"])
    assert "a porter" in names(play.stage.present)
    play.talk("The porter retreats indoors.")
    assert "a porter" not in names(play.stage.present)


@pytest.mark.parametrize(("told", "is_kept"), [("to the floor", True), ("into the harbour", False)])
def test_what_is_only_dropped_is_not_lost(play, told, is_kept):
    play.talk(f"The lantern falls {told}.", lost=["the lantern"])
    assert ("a lantern" in names(play.stage.all("thing"))) == is_kept


def test_another_word_for_one_of_the_players_people_is_no_second_person(play):
    play.talk("Nothing stirs.", line="I walk to the slipway.")
    play.talk("Two gulls squabble. A widow sighs.", line="I wave to the widow.", met=["the widow"], name=["Old Nan"])
    assert "Old Nan" in names(play.stage.present)
    assert play.stage.find("person", "the widow").name == "Old Nan"
    assert "the widow" not in names(play.stage.all("person"))


def test_a_deed_that_is_told_with_the_twist_is_read_with_its_line(play, scripted):
    while play.hero.table.match.game.stage != "twist":
        play.attempt("heads", f"I heave crate {len(play.hero.table.log)} aside.")
    last = [case for question, case in scripted.stage_questions if question == "passage"][-1]
    assert last.startswith("The hero: I heave crate")


def test_an_answer_of_nothing_is_no_thing_though_the_passage_has_the_word(play):
    play.attempt("heads", "I rummage the bins open.", told="There is nothing to stop you.", got=["nothing"])
    assert "nothing" not in " ".join(note.name for note in play.stage.all("thing"))


@pytest.mark.parametrize(
    ("told", "is_asked"),
    [
        ("Your boots hit the other side.", False),
        ("Pell scrambles after you.", False),
        ("You land beside a sleeping grue.", True),
        ("The harbourmaster looks up.", True),
        ("Zebulon waves.", True),
    ],
)
def test_who_is_here_is_asked_only_if_anyone_new_could_be(play, scripted, told, is_asked):
    asked, reply = [], scripted.stagehand
    scripted.stagehand = lambda question, case: asked.append(case.splitlines()[-1]) or reply(question, case)
    play.talk(told)
    assert any("on the spot" in each for each in asked) == is_asked


def test_a_place_that_somebody_only_speaks_of_is_not_gone_to(play):
    play.talk("A gull cries. “We must reach the reactor room.”", line="Can you walk?", at=["the reactor room"])
    assert play.stage.place.name == "the quay"


@pytest.mark.parametrize(("answer", "carried"), [("yes", []), ("no", ["a lantern"])])
def test_the_judge_settles_whether_a_thing_is_parted_with(play, scripted, answer, carried):
    usual = scripted.judge
    scripted.judge = lambda question, case: answer if question == "parting" else usual(question, case)
    play.attempt("heads", "I float the lantern downstream.")
    assert names(play.stage.all("thing")) == carried


@pytest.mark.parametrize(("answer", "is_along"), [("yes", True), ("no", False)])
def test_a_companion_is_put_back_to_the_model_by_name(lobby, scripted, answer, is_along):
    play = Adventure(lobby, scripted, interviewed={"Is Pell with Ines": answer})
    assert (play.stage.find("person", "Pell") in play.stage.present) == is_along
