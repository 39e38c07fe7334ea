"""Who else is in a scene: AI players, people who are spoken to, and an enemy who has come."""

from random import Random

import pytest

from narrator.story import answers, assists, phrases, vocatives
from narrator.story.continuity import Continuity
from support.directing import Telling, names, written


def barred(stance="foe"):
    return Telling().meets("Rook", stance, "Rook bars the way.")


@pytest.mark.parametrize("line", ["I knock Rook down", "I walk to the Eel Stairs", "I persuade Rook to let us by"])
def test_an_ai_players_success_leaves_the_scene_to_the_people(line):
    tell = barred()
    before = tell.stage
    tell(line, outcome="success", is_a_sidekicks=True)
    assert tell.stage == before


def test_an_ai_players_failure_costs_and_moves_nobody():
    tell = barred()
    before = tell.stage
    for _ in range(2):
        tell("I run to the Eel Stairs", outcome="failure", is_a_sidekicks=True)
    assert (tell.stage != before, tell.stage.place, tell.stage.trouble) == (True, before.place, before.trouble)


def test_only_one_helping_hand_in_a_row_is_remarked_on():
    tell = barred()
    told = [tell("I distract Rook with a song", outcome="success", is_a_sidekicks=True) for _ in range(3)]
    assert ["Rook" in each for each in told] == [True, False, False]


@pytest.mark.parametrize(
    ("stance", "can_be_seen", "is_friendly"), [("foe", True, False), (None, True, True), (None, False, False)]
)
def test_an_ai_players_deed_begins_as_suits_whoever_is_in_the_way(stance, can_be_seen, is_friendly):
    stage, begun = barred(stance).stage, []
    for seed in range(5):
        given = {"lead": "Ines", "lately": " ".join(begun), "can_be_seen": can_be_seen, "random": Random(seed)}
        begun.append(assists.beginning(stage, **given))
    assert len(set(begun)) == 5
    assert ("I flatter Rook about" in begun, "I distract Rook with" in begun) == (is_friendly, not is_friendly)


def test_words_that_ask_nothing_are_answered_by_the_actor():
    tell = barred("wary")
    tell('"You will regret this."', is_talk=True)
    [beat] = tell.past[-1].beats
    assert (beat.speaker, beat.is_a_remark, beat.line) == ("Rook", True, '"You will regret this."')


def test_a_friend_who_is_asked_along_comes_with_no_roll():
    tell = barred("friend")
    assert "Rook agrees to come with Ines" in tell("I ask Rook to come with me", is_talk=True)
    assert tell.stage.find("person", "Rook").memo.stance == "companion"
    assert all("Rook agrees to hum" in tell("I ask Rook to hum", is_talk=True) for _ in range(5))


def test_someone_who_is_woken_to_be_asked_is_here():
    tell = Telling()
    tell("I shake Old Nan awake and ask who came by", is_talk=True)
    assert "Old Nan" in names(tell.stage.present)


@pytest.mark.parametrize(
    ("noted", "trouble"),
    [
        ("Yuki wants to fight.", "Yuki is ready to be won over."),
        ("Yuki is a coward.", "Yuki is frightened, and has to be won over."),
        ("Yuki sells maps.", "Yuki could be won over, for a price."),
        ("Yuki will not speak of the flood.", "Yuki is hiding something, and has to be won over."),
        ("Yuki is not afraid.", "Yuki could help, if won over."),
        ("Yuki pities Sato, a coward.", "Yuki could help, if won over."),
    ],
)
def test_someone_is_met_as_the_players_wrote_them(noted, trouble):
    tell = written("I must find the bell.", noted, goal="find the bell", place="the mill", people=["Yuki"])
    tell(turn="opening")
    assert tell.stage.trouble.name == trouble


@pytest.mark.parametrize("seed", range(4))
def test_with_the_enemy_here_any_trouble_is_of_their_making(seed):
    tell = written("I must stop Goro.", seed=seed, goal="stop Goro", threat="Goro", place="the mill")
    tell.meets("Goro", "foe", "Goro has come.")("I whistle", outcome="success")
    tell(turn="lull")
    assert tell.stage.trouble.name.startswith("Goro ")
    assert tell.stage.trouble.name != "Goro has come."


def test_an_enemy_who_is_called_from_afar_answers_and_a_computer_hires_nobody():
    tell = written("I must stop MOTHER.", goal="stop MOTHER", threat="MOTHER", place="the lab")
    tell('I key the intercom. "MOTHER, let me seal the lab."', outcome="success")
    assert tell.past[-1].beats[0].speaker == "MOTHER"
    told = " ".join(tell("I push on", outcome="success") for _ in range(12))
    assert "by MOTHER" not in told


def test_someone_who_is_trapped_does_not_run_off():
    stage = Telling().meets("Pip", None, "Pip is trapped by a puddle.").stage
    assert Continuity(stage=stage).fault("Pip scuttles away.", "Pip scuttles away.") == "Pip cannot get away"


@pytest.mark.parametrize(("text", "is_meant"), [("Brother Tam", False), ("Wick", True), ("the Brother", True)])
def test_a_title_does_not_make_two_people_one(text, is_meant):
    assert (phrases.names(text, "Brother Wick"), phrases.mentions(text, "Brother Wick")) == (is_meant, is_meant)


@pytest.mark.parametrize(
    ("line", "calls", "asks"),
    [
        ("Vera, where were you?", True, True),
        ("hey Vera where were you", True, True),
        ("Where were you, old Vera?", True, True),
        ("That will do. Sit down, Vera.", True, False),
        ("Vera, the cook, is lying", False, False),
        ("I run, and find Vera", False, False),
        ("Where is Vera?", False, False),
    ],
)
def test_a_name_is_called_or_only_spoken_of(line, calls, asks):
    def is_vera(words):
        return "Vera" in words

    assert (vocatives.calls(line, is_vera), vocatives.asks(line, is_vera)) == (calls, asks)


@pytest.mark.parametrize(
    ("line", "is_here"),
    [
        ("I leave Pell tethered and climb the cliff", False),
        ("I leave with Pell", True),
        ("I leave Pell the lantern", True),
        ("I leave Pell's bag here", True),
    ],
)
def test_a_companion_can_be_left_behind(line, is_here):
    tell = Telling()
    tell(line, outcome="success")
    assert ("Pell" in names(tell.stage.present)) == is_here


@pytest.mark.parametrize(
    ("line", "is_shown"),
    [("I hand Lena my map.", True), ("I give her the map.", True), ("I burn the map while Lena watches.", False)],
)
def test_the_sheet_shows_who_was_given_a_thing(line, is_shown):
    tell = written("I must dig.", hero="A surveyor with a map.").meets("Lena", None, "Lena is busy.")
    tell(line, outcome="success")
    shown = " ".join(map(str, answers.sheet(tell.stage, {"p": "Ines"})))
    assert ("Carrying: nothing" in shown, "has a map" in shown) == (True, is_shown)
