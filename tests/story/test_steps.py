"""A line is read a step at a time, and only what the hero does, here and now, changes the stage."""

import pytest

from narrator.story import accusations, attainment, deeds, goings, handling, inquiries, spelling
from narrator.story.conjugation import as_if_by_them
from narrator.story.stage import Note
from narrator.story.steps import steps_in
from support.directing import Telling, names, written


@pytest.mark.parametrize(
    ("line", "steps"),
    [
        ("I grab a rope and a hook, then climb down", ["grab a rope and a hook", "climb down"]),
        ("ok, run to the mill to ask Bo how much we owe", ["run to the mill", "ask Bo how much we owe"]),
        ('"Here," I say, handing Bo the key', ["say", "hand Bo the key"]),
        ("I ask where he went and take the lamp", ["ask where he went", "take the lamp"]),
        ("I tell him to pack and take the lamp", ["tell him to pack"]),
        ("I say that I will come back and pay him", ["say that I will come back"]),
        ("If he turns round, I take the lamp", []),
        ("My feet hurt.", []),
    ],
)
def test_a_line_has_the_steps_that_the_hero_takes(line, steps):
    assert [*map(str, steps_in(line))] == steps


@pytest.mark.parametrize(
    ("line", "things"),
    [
        ("I grab a helmet and some boots from the locker", ["a helmet", "some boots"]),
        ("I fold the tally book and slip it into my coat", ["the tally book"]),
        ("I spend my last coin on a pie", ["a pie"]),
        ("Bo hands me a token and I thank him", ["a token"]),
        ("I wrench the crowbar out of his hands", ["the crowbar"]),
        ("I take a tram to the docks", []),
        ("I take the back alleys", []),
        ("I take a look", []),
        ("Keeping a safe distance, I wait", []),
    ],
)
def test_what_a_line_takes(line, things):
    assert handling.taken(line) == things


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("At the mill I knock twice", "the old mill"),
        ("mill next", "the old mill"),
        ("I corner Bo in the mill", "the old mill"),
        ("I walk Bo through the mill doors", "the old mill"),
        ("I ask who sleeps in the mill", ""),
        ("I stare at the light in the mill", ""),
        ("I promise to meet him in the mill", ""),
    ],
)
def test_it_takes_little_to_go_to_a_place_that_is_known(line, place):
    assert goings.among(["the old mill"], line) == place


@pytest.mark.parametrize(
    ("line", "is_met"),
    [
        ("I borrow a needle from Old Nan", True),
        ("I throw my hat of plaited straw in Old Nan's face", True),
        ("I ring Old Nan and ask her to wait", False),
        ("I curse Old Nan and her nets", False),
        ("I grin, telling them Nan has sent me", False),
        ("I watch the door in case Old Nan comes", False),
    ],
)
def test_only_someone_who_is_dealt_with_comes_on(line, is_met):
    tell = Telling()
    tell(line, outcome="success", then="twist")
    assert ("Old Nan" in names(tell.stage.present)) == is_met


@pytest.mark.parametrize(("line", "met"), [("I shake Tom Gall by the hand", ["Tom Gall"]), ("I paint Gall House", [])])
def test_a_namesake_stays_away(line, met):
    tell = written("I must win the fair.", goal="win the fair", place="the lane")
    known = (("person", "Tom Gall"), ("person", "Mrs Gall"), ("place", "Gall House"))
    tell.stage = tell.stage.after(Note.of(*each, standing="away") for each in known)
    tell(line, outcome="success", then="twist")
    assert names(tell.stage.present) == met


@pytest.mark.parametrize(
    ("goal", "line", "is_reached"),
    [
        ("destroy the weather machine", "I smash the wretched machine to pieces", True),
        ("destroy the weather machine", "I smash the coffee machine", False),
        ("steal the press", "I heave the press onto a cart", True),
        ("mend the pump", "I tighten the valve, fixing the pump for good", True),
        ("mend the pump", "I look for a washer, to mend the pump", False),
        ("rescue Nico", "I free my brother from the brig", True),
        ("rescue Nico", "I break Nico's chains and set him free", True),
        ("escort Lola to the courthouse", "I hurry Lola to the courthouse", True),
        ("escort Lola to the courthouse", "I go to the courthouse by myself", False),
        ("persuade Queen Brunna to fight", "I plead until Brunna agrees", True),
        ("win the bake-off", "I serve my sponge and win first prize", True),
        ("escape from the tomb", "I climb until I am clear of the tomb", True),
    ],
)
def test_a_goal_is_reached_in_many_wordings(goal, line, is_reached):
    assert attainment.attains(line, goal, "They have my brother Nico.") == is_reached


def test_to_press_someone_until_they_confess_is_to_accuse_them():
    assert accusations.accused_in("I lay out the facts until Hobbs breaks down and confesses").strip() == "Hobbs"


def test_a_speech_in_single_quotes_is_a_speech():
    assert inquiries.asks(spelling.tidied("I slam the table. 'Where's the key, Benny?'", []))
    assert spelling.tidied("I read the boys' note, 'cos it's short", []) == "I read the boys' note, 'cos it's short"


@pytest.mark.parametrize(
    ("line", "manner"),
    [
        ("I play a lullaby in trade for her pin", "craft"),
        ('I gently urge him to own up. "You hid it."', "words"),
        ("I light a thistle to frighten off the wolves", "force"),
        ("I borrow Bo's club", "craft"),
    ],
)
def test_neither_a_noun_nor_a_speech_gives_a_deed_its_manner(line, manner):
    assert deeds.manner_of(line) == manner


@pytest.mark.parametrize(
    ("line", "whom"),
    [
        ("I bellow that the thief is Reverend Lowe", "Reverend Lowe"),
        ("I confront him as the killer", "him"),
        ('I point my stick. "You took the marrow, padre!"', "him"),
        ('"You took the marrow?"', ""),
        ("I ask whether the thief is Lowe", ""),
    ],
)
def test_an_accusation_need_not_use_the_word(line, whom):
    assert accusations.accused_in(line).strip() == whom


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("We toddle over to the church", "the church"),
        ("We slip out and hoof it to the depot", "the depot"),
        ("I point to the church", ""),
        ("Stand aside and you won't hang.", ""),
        ("I plead with him to let me through to the tower", ""),
    ],
)
def test_any_verb_can_go_somewhere(line, place):
    assert goings.destination(line) == place


def test_a_speech_can_ask_without_a_question_mark():
    assert inquiries.asks('"Open the gate, and tell me if anyone has been here."')


def test_a_question_that_calls_someone_by_name_is_not_answered_by_another():
    goal = "persuade Motherwell to open the hatch"
    tell = written(f"I must {goal}.", "Yun is hurt.", goal=goal, threat="Motherwell", people=["Yun"], place="the lab")
    tell.meets("Yun", "friend", "The air is thin.")('"Motherwell, what would open the hatch?"', is_talk=True)
    assert [beat.mentions[0] for beat in tell.past[-1].beats] != ["Yun"]
    assert "Motherwell" in names(tell.stage.present)
    assert "stands before" not in tell(turn="climax")


def test_to_check_on_someone_is_no_search():
    assert (inquiries.looks("I check on Yun"), inquiries.looks("I check the drawer")) == (False, True)


@pytest.mark.parametrize(
    ("line", "is_a_speech"),
    [
        ("Marta, I'm going down the shaft. Why did the pumps stop?", True),
        ("Because a boy will drown, Huld. Hand me the key.", True),
        ("Sorry, Huld. I swing the wrench.", False),
        ("I look for my foreman, Huld.", False),
        ("Otto, do you trust her?", False),
    ],
)
def test_a_line_that_only_speaks_to_one_of_the_cast_is_a_speech(line, is_a_speech):
    assert spelling.tidied(line, ["Old Marta", "Foreman Huld"], ["Otto"]) == (f"“{line}”" if is_a_speech else line)


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("I go down the shaft", "the shaft"),
        ("We run for Dock C", "Dock C"),
        ("I crawl into the tunnel toward the tapping", "the tunnel"),
    ],
)
def test_a_place_is_named_by_its_noun(line, place):
    assert goings.destination(line) == place


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("Brick kicks in the door, grabs the keys and runs.", "I kick in the door, grab the keys and run."),
        ("Brick Stone quietly goes to the lobby", "I quietly go to the lobby"),
        ("Brick is tired", "Brick is tired"),
        ("Brick takes the rope and nails", "I take the rope and nails"),
        ("Brick Vane opens the door", "Brick Vane opens the door"),
        ("Nyx kicks the door", "Nyx kicks the door"),
    ],
)
def test_a_deed_that_is_told_of_the_hero_is_read_as_their_own(line, read):
    assert as_if_by_them(line, "Brick Stone") == read


@pytest.mark.parametrize(
    ("line", "is_rolled"), [("I thank her, and climb the cliff", True), ("I nod and smile", False)]
)
def test_a_courtesy_hides_no_deed(line, is_rolled):
    assert deeds.is_an_attempt(line, is_opposed=False, is_in_doubt=True) == is_rolled


def test_a_place_that_is_only_pointed_out_is_not_gone_to():
    assert not goings.goes_to("I get him to point out the cave", "the cave")
